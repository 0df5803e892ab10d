# From the root of the checkout: docker compose -f deploy/compose.yaml --env-file .env up -d --build
name: questbot

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      QUESTBOT_DATABASE: /data/questbot.sqlite3
      QUESTBOT_HOST: 0.0.0.0
      QUESTBOT_PORT: "8080"
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 30s
    logging: &logging
      driver: local

  caddy:
    image: caddy:2
    environment:
      QUESTBOT_PUBLIC_URL: ${QUESTBOT_PUBLIC_URL:?put it in .env, and pass --env-file .env}
      QUESTBOT_UPSTREAM: bot:8080
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped
    logging: *logging

volumes:
  data:
  certificates:
