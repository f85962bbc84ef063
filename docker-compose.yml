name: ludi-romani

services:
  app:
    build: .
    restart: unless-stopped
    ports:
      - "${LUDI_PORT:-8000}:8000"
    environment:
      LUDI_DATABASE_URL: postgresql://ludi@database/ludi
      # Apart from the URL, so that it may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:-ludi}
      LUDI_PUBLIC_URL: ${LUDI_PUBLIC_URL:-}
      LUDI_PUSH_HOSTS: ${LUDI_PUSH_HOSTS:-}
      FORWARDED_ALLOW_IPS: ${FORWARDED_ALLOW_IPS:-127.0.0.1}
    read_only: true
    cap_drop: [ALL]
    depends_on:
      database:
        condition: service_healthy

  # It publishes no port: only the app can reach it.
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
  games:
