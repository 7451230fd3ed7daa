# Two replicas of each service behind nginx. docs/operations.md says how to start it.
name: huojia

x-settings: &settings
  HUOJIA_REDIS_URL: redis://:${REDIS_PASSWORD:?set it to letters and digits}@redis:6379
  HUOJIA_CATALOG: ${HUOJIA_CATALOG:-}
  HUOJIA_DOMAIN: ${HUOJIA_DOMAIN:-insurance}
  HUOJIA_HOST: 0.0.0.0
  HUOJIA_METRICS_PORT: "9100"
  HUOJIA_HOST_AGENT_ADDRESS: dns:///host-agent:50051
  HUOJIA_PRODUCT_SEARCH_ADDRESS: dns:///product-search:50051
  HUOJIA_SHELF_GATEWAY_ADDRESS: dns:///shelf-gateway:50051
  HUOJIA_TLS_CA: /run/secrets/ca
  HUOJIA_TLS_CERT: /run/secrets/certificate
  HUOJIA_TLS_KEY: /run/secrets/key

x-confined: &confined
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-service: &service
  <<: *confined
  build: {context: .., dockerfile: deploy/Dockerfile}
  deploy: {replicas: 2}
  stop_grace_period: 20s # Longer than HUOJIA_DRAIN_SECONDS.
  secrets: [ca, certificate, key]
  volumes: ["./catalog:/catalog:ro"]
  depends_on:
    redis: {condition: service_healthy}
  environment:
    <<: *settings
    HUOJIA_LISTEN: 0.0.0.0:50051,unix:/tmp/health.sock

services:
  shelf-gateway:
    <<: *service
    command: [shelf_gateway]

  product-search:
    <<: *service
    command: [product_search]

  host-agent:
    <<: *service
    command: [host_agent]

  event-gateway:
    <<: *service
    command: [event_gateway]
    environment:
      <<: *settings
      HUOJIA_JWT_SECRET: ${HUOJIA_JWT_SECRET:?set it to 32 characters or more}
      HUOJIA_ADMIN_TOKEN: ${HUOJIA_ADMIN_TOKEN:-}

  redis:
    <<: *confined
    image: valkey/valkey:8-alpine
    user: valkey
    command: [valkey-server, --appendonly, "yes", --requirepass, "${REDIS_PASSWORD}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    volumes: ["redis:/data"]
    healthcheck:
      test: [CMD-SHELL, "valkey-cli ping | grep -q PONG"]
      interval: 5s

  nginx:
    <<: *confined
    image: nginxinc/nginx-unprivileged:1.28-alpine
    user: "101"
    ports: ["127.0.0.1:8000:8080"] # Plain HTTP. Whatever terminates TLS goes in front.
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    depends_on:
      event-gateway: {condition: service_healthy}
    healthcheck:
      test: [CMD, wget, -qO, /dev/null, "http://127.0.0.1:8080/readyz"]
      interval: 10s

secrets:
  ca: {file: tls/ca.pem}
  certificate: {file: tls/service.pem}
  key: {file: tls/service.key}

volumes:
  redis:
