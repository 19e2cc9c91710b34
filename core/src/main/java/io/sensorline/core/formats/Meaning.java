package io.sensorline.core.formats;

import io.sensorline.core.reading.Limits;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** What a column, key or tag holds, to judge by its name in English, Spanish or German. */
public enum Meaning {
    TIME("timestamp datetime time date ts createdat lastchanged lastupdated lastseen epoch unix unixtime unixtimestamp "
            + "epochtime timestampms timems dateandtime timeutc dateutc datetimeutc timestamputc utctime utc localtime "
            + "measuredat recordedat receivedat updatedat dt fechahora fechatiempo fechayhora fecha hora tiempo marcatemporal "
            + "zeitstempel zeitpunkt datumzeit datumuhrzeit datum zeit uhrzeit messdatum"),
    ZONE("timezone tz utcoffset zonahoraria zeitzone"),
    SENSOR("sensorid sensor idsensor entityid deviceid device devid sensorname devicename friendlyname stationid "
            + "station nodeid node loggerid logger dispositivo estacion gerat serialnumber serial macaddress mac"),
    /** Names the sensor if it is text and nothing better does. */
    PLACE("location room ubicacion sala raum standort ort site name nombre host"),
    METRIC(
            "metric field metrica measurement variable parameter parametro quantity magnitud medida messgroße valuetype"),
    /** Names the metric if there is a value and nothing better does. */
    KIND("type tipo typ sensortype"),
    VALUE("value valor wert messwert state reading val"),
    UNIT("unit units unidad einheit unitofmeasurement"),
    ID("id"),
    /** Numbers that are not readings. */
    LABEL(
            "index idx row rownumber record line entry entryid seq sequence unnamed0 sample number numero nummer nr anz fila "
                    + "lat lon lng latitude longitude latitud longitud elevation version firmware softwareversion status year month day hour minute second"),
    OTHER("");

    private static final Pattern ASIDE = Pattern.compile("[(\\[].*|[ ,](gmt|utc)\\b.*");
    private static final Pattern NOT_LETTERS = Pattern.compile("[^\\p{L}\\d]");
    private static final Pattern AN_ID = Pattern.compile(".*([_ .-](?i:id)|[a-z]I[dD])|(?i:id)[_ ].*");

    /** For all threads, since each small message brings the same few names again. */
    private static final Map<String, Named> KNOWN = new ConcurrentHashMap<>();

    private static final int REMEMBERED = 4096;

    @SuppressWarnings("ImmutableEnumChecker") // Made by List.of.
    private final List<String> words;

    Meaning(String words) {
        this.words = List.of(words.split(" ", -1));
    }

    /** For a set of meanings in an int. */
    @SuppressWarnings("EnumOrdinal") // It is never stored.
    public int bit() {
        return 1 << ordinal();
    }

    /** A name's meaning, and its rank among the names for that meaning: the lower, the surer. */
    public record Named(Meaning meaning, int rank) {}

    public static Named of(String name) {
        Named named = KNOWN.get(name);
        if (named == null) {
            if (name.length() > Limits.NAME_BYTES) {
                return new Named(OTHER, 0);
            }
            if (KNOWN.size() >= REMEMBERED) {
                KNOWN.clear();
            }
            named = judge(name);
            KNOWN.put(name, named);
        }
        return named;
    }

    private static Named judge(String name) {
        String lower = Normalizer.normalize(name, Normalizer.Form.NFD).toLowerCase(Locale.ROOT);
        String word = NOT_LETTERS.matcher(ASIDE.matcher(lower).replaceFirst("")).replaceAll("");
        if (word.isEmpty()) {
            return new Named(name.isEmpty() || name.equals("#") ? LABEL : OTHER, 0);
        }
        for (Meaning meaning : values()) {
            int rank = meaning.words.indexOf(word);
            // What has a unit after its name is measured, whatever it is called.
            if (rank >= 0
                    && (meaning == TIME
                            || meaning == VALUE
                            || meaning == LABEL
                            || !ASIDE.matcher(lower).find())) {
                return new Named(meaning, rank);
            }
        }
        return new Named(AN_ID.matcher(name).matches() ? LABEL : OTHER, 0);
    }
}
