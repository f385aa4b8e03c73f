#!/usr/bin/env bash
# Makes the certificates that the TLS tests and the benchmark serve on loopback. Their one key is
# public, and the authorities' keys are thrown away. It needs openssl and faketime.
set -euo pipefail
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

new_key() { openssl genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-256 -out "$1"; }

# From long ago, so that a clock that is behind does not fail the tests.
sign() { faketime 2020-01-01 openssl req -x509 -days 36500 "$@"; }

authority() {
  new_key "$scratch/$1.key"
  sign -key "$scratch/$1.key" -subj "/CN=$1" -out "$scratch/$1.pem"
}

# Takes the file to write, the authority that signs it, and whom it names.
certificate() {
  sign -key key.pem -subj /CN=loopback -out "$1" \
    -CA "$scratch/$2.pem" -CAkey "$scratch/$2.key" \
    -addext "subjectAltName=$3" -addext basicConstraints=critical,CA:FALSE
}

authority known
authority unknown
cp "$scratch/known.pem" authority.pem

new_key key.pem
certificate trusted.pem known IP:127.0.0.1
certificate untrusted.pem unknown IP:127.0.0.1
certificate misnamed.pem known DNS:elsewhere.invalid
