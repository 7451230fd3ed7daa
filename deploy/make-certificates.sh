#!/bin/sh
# Makes a private authority and one certificate for the services' mutual TLS, valid for a year.
set -eu
folder=${1:?usage: make-certificates.sh FOLDER}
names=DNS:host-agent,DNS:product-search,DNS:shelf-gateway,DNS:localhost,IP:127.0.0.1

mkdir -m 700 "$folder"
cd "$folder"
certify() {
    openssl req -x509 -days 365 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 "$@"
}
certify -subj "/CN=huojia authority" -keyout ca.key -out ca.pem
certify -subj "/CN=huojia" -keyout service.key -out service.pem -CA ca.pem -CAkey ca.key \
    -addext "subjectAltName=$names" -addext basicConstraints=CA:FALSE -addext extendedKeyUsage=serverAuth,clientAuth
rm ca.key
# The containers' user has to read it. The folder keeps this machine's other users out.
chmod 644 service.key
