name: ludi-romani

x-node: &node
  build: .
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  volumes:
    # The folders that the settings name, or else volumes.
    - ${LUDI_COMPONENTS_DIR:-components}:/components:ro
    - ${LUDI_BACKUP_DIR:-backups}:/backups
  depends_on:
    database:
      condition: service_healthy

x-settings: &settings
  LUDI_DATABASE_URL: postgresql://ludi@database/ludi
  # Apart from the URL, so that it may hold any character.
  PGPASSWORD: ${POSTGRES_PASSWORD:-ludi}
  LUDI_COMPONENTS_DIR: /components
  LUDI_BACKUP_DIR: /backups
  # Those without a value are passed on from the environment or `.env`, if they are set there.
  FORWARDED_ALLOW_IPS:
  LUDI_BOT_DELAY:
  LUDI_BOT_THINK:
  LUDI_BOT_WORKERS:
  LUDI_GRACE_HOURS:
  LUDI_IDLE_SECONDS:
  LUDI_LOG_FORMAT:
  LUDI_LOG_LEVEL:
  LUDI_METRICS_HOST:
  LUDI_METRICS_PORT:
  LUDI_PASSPHRASE:
  LUDI_PUBLIC_URL:
  LUDI_PUSH_DELAY:
  LUDI_PUSH_HOSTS:
  LUDI_WEBHOOK_HOSTS:
  LUDI_SMTP_URL:
  LUDI_MAIL_FROM:
  LUDI_RATE_LIMITS:

services:
  app:
    <<: *node
    ports:
      - "${LUDI_PORT:-8000}:8000"
    environment: *settings

  # HTTPS for the domain in LUDI_DOMAIN, in place of `app`: docker compose up --build --detach caddy
  caddy:
    profiles: [https]
    image: caddy:2-alpine
    restart: unless-stopped
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      LUDI_DOMAIN: ${LUDI_DOMAIN:-localhost}
      LUDI_UPSTREAM: site:8000
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      site:
        condition: service_healthy

  site:
    <<: *node
    profiles: [https]
    environment:
      <<: *settings
      LUDI_PUBLIC_URL: https://${LUDI_DOMAIN:-localhost}
      # It publishes no port, so every request comes through Caddy.
      FORWARDED_ALLOW_IPS: "*"

  # Two nodes behind nginx, routed by table, in place of `app`: docker compose up --build --detach proxy
  proxy:
    profiles: [nodes]
    image: nginx:stable-alpine
    restart: unless-stopped
    ports:
      - "${LUDI_PROXY_PORT:-8080}:80"
    volumes:
      - ./deploy/nodes.nginx.conf:/etc/nginx/conf.d/default.conf:ro
    depends_on:
      # nginx looks their addresses up once, so it restarts when they are replaced.
      node-1: &ready
        condition: service_healthy
        restart: true
      node-2: *ready

  node-1: &behind-the-proxy
    <<: *node
    profiles: [nodes]
    environment:
      <<: *settings
      # They publish no port, so every request comes through nginx.
      FORWARDED_ALLOW_IPS: "*"

  node-2: *behind-the-proxy

  # It publishes no port: only the other services can reach it.
  database:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: ludi
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-ludi}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume listens on its socket only.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, ludi]
      interval: 5s
      timeout: 3s
      retries: 12

volumes:
  backups:
  certificates:
  components:
  games:
