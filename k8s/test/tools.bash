# shellcheck shell=bash
# What the steps of `check` are made of.

: "${WORK:?}" "${ON:?}"
read -ra pis <<<"${PIS:-rpi1 rpi2 rpi3}"
pc=${PC:-pc}
folder=${FOLDER:-/var/lib/sensorline-check}
ours=app.kubernetes.io/part-of=sensorline
patience=300

say() { printf '  %4ds  %s\n' "$SECONDS" "$*"; }
fail() {
  echo "FAILED: $*" >&2
  kubectl get pods -o wide >&2 || true
  exit 1
}

await() {
  local what=$1 deadline=$((SECONDS + patience))
  shift
  until "$@" >"$WORK/awaited" 2>&1; do
    ((SECONDS < deadline)) || fail "gave up waiting until $what: $(tail -5 "$WORK/awaited")"
    [[ ! -e $WORK/broken ]] || fail "$(<"$WORK/broken")"
    sleep 1
  done
  say "$what"
}

clean_up() {
  rm -f "$WORK/feeding" "$WORK/broken"
  [[ ! -s $WORK/robot.pid ]] || run kill "$(<"$WORK/robot.pid")" || true
  rm -f "$WORK/robot.pid"
  wait
}

# The cluster

run() { ${RUN:-} "$@"; }
on() { $ON "$1" sh <<<"$2"; }
kubectl() { run env kubectl --namespace sensorline --request-timeout 30s "$@"; }
sensorline() { run "${SENSORLINE:-${here:?}/../../sensorline}" "$@"; }

# Asked once, since some steps cut the API server off.
addresses=$(kubectl get nodes -o json |
  jq -r '.items[] | .metadata.name + " " + first(.status.addresses[] | select(.type == "InternalIP").address)')
address() { awk -v node="$1" '$1 == node { print $2 }' <<<"$addresses"$'\nrobot localhost'; }

settled() {
  kubectl get pods -l "$ours" -o json | jq -e --argjson pods "$1" '.items | length == $pods and
    all(.metadata.deletionTimestamp == null and any(.status.conditions[]?; .type == "Ready" and .status == "True"))'
}

# What has a generation changes its version with its status too. kubectl's own "configured" does not mean a change.
versions() {
  kubectl get deployments,statefulsets,daemonsets,pdb,secrets,configmaps,pv -o json |
    jq -r '.items[].metadata | "\(.name) \(.uid) \(.generation // .resourceVersion)"'
}

logs_say() { kubectl logs "$1" -c main | grep -E "$2"; }
broker_pid() { on "$1" "ss -Hltnp 'sport = :8490'" | grep -oP 'pid=\K\d+'; }
broker_is_not() { [[ $(broker_pid "$1") != "$2" ]] && is_ready "$(address "$1"):8490"; }

rolled() {
  local pods
  pods=$(kubectl get pods -l "$ours" -o json) || return
  jq -e '[.items[] | select(.metadata.name | startswith("broker")) | select(.metadata.deletionTimestamp == null) |
    select(.status.containerStatuses[0].ready)] | length >= 2' <<<"$pods" || echo "two brokers were down" >"$WORK/broken"
  [[ ! -e $WORK/broken ]] && ! grep -qF -e "$1" <<<"$pods" && settled 10
}

every_pod_has() {
  diff <(kubectl exec deployment/prometheus -- promtool query instant -o json http://127.0.0.1:9090 "$1" |
    jq -r '.[].metric.instance' | sort) \
    <(kubectl get pods -l "$ours" -o json | jq -r '.items[] | select(.metadata.annotations["prometheus.io/scrape"]) |
      .status.podIP + ":" + .metadata.annotations["prometheus.io/port"]' | sort | grep . || echo "no pod is annotated")
}

# Sites

use_site() { site=$1 secrets=$1/secrets; }
use_site "$WORK/site"

new_site() {
  rm -rf "${WORK:?}/$1"
  mkdir -p "$WORK/$1/images"
  cp "$WORK/site/images/kustomization.yaml" "$WORK/$1/images"
  echo "$WORK/$1"
}

describe_site() {
  local to=$1 data=$2 machines=(--pc "$pc=$(address "$pc"):$2") node
  shift 2
  for node in "${pis[@]}"; do machines+=(--pi "$node=$(address "$node"):$data"); done
  # The default folder is made by the pods.
  [[ $data == /var/lib/sensorline ]] || for node in "$pc" "${pis[@]}"; do on "$node" "mkdir -p '$data'"; done
  sensorline k8s init --site "$to" --zone Europe/Madrid "${machines[@]}" "$@" >/dev/null
}

dry_run() {
  local name=$1 trial
  trial=$(new_site "$1")
  shift
  echo "{ sensorline: { zone: Europe/Madrid }$([[ $name != existing-kafka ]] || echo ', kafka: { security: { protocol: SSL } }') }" \
    >"$trial/sensorline.yaml"
  describe_site "$trial" /var/lib/sensorline "$@"
  grep -q "k8s/.*$name$" "$trial/kustomization.yaml" || fail "init did not choose $name"
  kubectl apply --dry-run=server -k "$trial" >"$trial/applied" 2>&1 || fail "$name: $(<"$trial/applied")"
  say "$name passes a dry run"
}

# What systemd would run, but from where init wrote it.
start_robot() {
  local etc=$site/generated/machines/robot/etc
  mkdir -p "$WORK/robot"
  sed "s|=/etc/sensorline|=$etc|" "$etc/sensor-gateway.env" >"$WORK/robot.env"
  # shellcheck disable=SC2016
  run sh -c 'echo $$ >"$1/robot.pid"; set -a; . "$1/robot.env"; TMPDIR=$1; cd "$2"
    exec "$2/../package/bin/sensorline-run" sensor-gateway' sh "$WORK" "$etc" >"$WORK/robot.log" 2>&1 &
}

# Readings

verify() {
  sensorline verify --client "$secrets/client.json" >"$WORK/verified" 2>&1 || fail "verify: $(<"$WORK/verified")"
  say "verify passes"
}

https() { run curl --silent --show-error --noproxy '*' --max-time 10 --cacert "$secrets/ca.pem" "https://$1" "${@:2}"; }
is_ready() { https "$1/q/health/ready" --fail; }

# Kubernetes calls a dead node's pods ready for a while, so the programs themselves are asked.
all_answer() {
  for target in $(jq -r '.[].targets[]' "$site/generated/targets.json"); do is_ready "$target" || return; done
}

# No two are alike, so that the archive can be judged line by line.
new_line() { echo "sensor check-$1; 07/05/2017 19:18; $2; 1$(date +%s%6N | cut -c3-)"; }
value_of() { echo "${1##* }"; }

post() {
  https "$(address "$1"):8480/readings" --fail -H @<(echo "Authorization: Bearer $(<"$secrets/write.token")") \
    --data-binary "$2" "${@:3}" >/dev/null && echo "$2" >>"$WORK/accepted"
}

post_one() {
  local line
  line=$(new_line "$1" "$2")
  post "$1" "$line" || { echo "$1 did not accept a reading" | tee "$WORK/broken" && return; }
  echo "$line"
}

append_to_file() {
  local line
  line=$(new_line "$1" Fichero)
  on "$1" "echo '$line' >>'$folder/metricas/fichero_metricas.log'"
  echo "$line" >>"$WORK/accepted"
}

start_feeding() {
  touch "$WORK/feeding"
  feeders=()
  for pi in "${pis[@]}"; do
    while [[ -e $WORK/feeding ]]; do
      post "$pi" "$(new_line "$pi" Contador && new_line "$pi" Humo)" --max-time 3 2>/dev/null || true
      sleep 1
    done &
    feeders+=($!)
  done
}

archive() { on "$pc" "cat '$folder/metricas/agrupacion_metricas.log'"; }
is_archived() { archive | grep -xF "$1"; }
none_missing() { ! comm -23 <(sort "$WORK/accepted") <(archive | sort) | grep .; }

# A reading whose answer was lost may be in the archive or not, but not twice.
judge() {
  rm "$WORK/feeding"
  wait "${feeders[@]}"
  await "all $(wc -l <"$WORK/accepted") accepted readings are archived" none_missing
  sensorline drain --client "$secrets/client.json" >/dev/null
  if archive | sort | uniq -d | grep .; then fail "those readings are in the archive twice"; fi
  say "none is there twice"
}

topic_has() {
  (cd "$secrets/reader" && run timeout 20 kcat -F kcat.conf -C -t "sensorline.$1" -e -q) | grep -E "$2"
}

refused() {
  local who=$1 why=$2 got
  shift 2
  got=$(run timeout 10 kcat -b "$(address "${pis[0]}"):8484" -C -t sensorline.readings -e "$@" 2>"$WORK/refusal") || true
  [[ -z $got ]] || fail "$who read readings"
  grep -qiE "$why" "$WORK/refusal" || fail "$who failed for another reason: $(<"$WORK/refusal")"
  say "$who is refused"
}
