-- A dump of a fleet.db that release 0.1.0 wrote. fleet-1.json is what its API answered.
CREATE TABLE batch (id INTEGER PRIMARY KEY, gateway TEXT, json TEXT);
INSERT INTO "batch" VALUES(1,'rpi1','{"batch":"r-2","gateway":"rpi1","deviceType":"Pi 3","firmware":"0.1.0","source":"http","sourceTopic":"sensorline.raw","format":"lines","arrival":"2027-01-02T10:00:00Z","received":"2027-01-02T10:02:00.123Z","rawSize":100,"compressedSize":50,"parsed":3,"rejected":1,"urgent":0,"causes":{"value":1},"parseMicros":7,"outcome":"partial"}');
INSERT INTO "batch" VALUES(2,'rpi1','{"batch":"r-3","gateway":"rpi1","deviceType":"Pi 3","firmware":"0.1.0","source":"http","sourceTopic":"sensorline.raw","format":"lines","arrival":"2027-01-02T10:00:00Z","received":"2027-01-02T10:03:00.123Z","rawSize":100,"compressedSize":50,"parsed":1,"rejected":0,"urgent":0,"causes":{},"parseMicros":7,"outcome":"parsed"}');
CREATE TABLE bookmark (id INTEGER PRIMARY KEY, json TEXT);
INSERT INTO "bookmark" VALUES(1,'{"topicId":"topic-id","next":{"0":3}}');
CREATE TABLE gateway (gateway TEXT PRIMARY KEY, device_type TEXT, firmware TEXT, first_seen INT, last_seen INT,
    batches INT, parsed INT, rejected INT, heartbeat TEXT) WITHOUT ROWID;
INSERT INTO "gateway" VALUES('rpi1','Pi 3','0.1.0',1798884060123000000,1798884180123000000,2,4,1,'{"clock":"2027-01-02T10:01:00Z","intervalSeconds":30,"spoolBytes":5,"spoolLimit":1000,"sensors":[{"sensor":"A87","chip":"bme280","intervalSeconds":10}]}');
CREATE TABLE latest (sensor TEXT, metric TEXT, time INT, value TEXT, PRIMARY KEY (sensor, metric)) WITHOUT ROWID;
INSERT INTO "latest" VALUES('A87','Presión',1494177480000000000,'1e3');
INSERT INTO "latest" VALUES('A87','Temperatura',1494177540123456789,'25.50');
INSERT INTO "latest" VALUES('B "ñ"','Humedad',-2177452800000000000,'-0.0');
CREATE TABLE sensor (sensor TEXT PRIMARY KEY, gateway TEXT, readings INT, first_time INT, last_time INT,
    last_seen INT) WITHOUT ROWID;
INSERT INTO "sensor" VALUES('A87','rpi1',3,1494177480000000000,1494177540123456789,1798884120123000000);
INSERT INTO "sensor" VALUES('B "ñ"','rpi1',1,-2177452800000000000,-2177452800000000000,1798884180123000000)
