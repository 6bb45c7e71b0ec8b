# One shop on PostgreSQL, behind Caddy, which gets and renews its TLS certificate. docs/deploy.md has the steps.
name: baqah

services:
  proxy:
    image: caddy:2
    command: caddy reverse-proxy --from ${DOMAIN:?} --to shop:3000
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: ["certificates:/data"]
    restart: unless-stopped

  shop:
    build: ..
    # Any other variable of docs/configuration.md goes in this file too.
    env_file: .env
    environment:
      ORIGIN: https://${DOMAIN:?}
      TRUST_PROXY: "1"
      DATABASE_URL: postgres://baqah:${POSTGRES_PASSWORD:?}@database/baqah
      SESSION_SECRET: ${SESSION_SECRET:?}
    volumes: ["uploads:/data"]
    read_only: true
    cap_drop: [ALL]
    stop_grace_period: 30s
    depends_on:
      database: { condition: service_healthy }
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: baqah
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "baqah"]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

volumes:
  certificates:
  uploads:
  database:
