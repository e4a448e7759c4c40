# Put TURNBACK_ADMIN_KEY and REDIS_PASSWORD in deploy/.env, then:
#   docker compose -f deploy/compose.yaml up --detach --build
# The web port is published on loopback only; put nginx.conf in front of it. To let a venue's
# phones in directly, add PUBLISH_ON=0.0.0.0 to deploy/.env.
name: turnback

x-turnback: &turnback
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  stop_grace_period: 40s
  depends_on:
    redis:
      condition: service_healthy

x-redis-url: &redis-url redis://:${REDIS_PASSWORD:?set it in deploy/.env}@redis:6379

services:
  web:
    <<: *turnback
    command: [web]
    environment:
      TURNBACK_REDIS_URL: *redis-url
      TURNBACK_ADMIN_KEY: ${TURNBACK_ADMIN_KEY:?set it in deploy/.env}
      TURNBACK_WEB_PROCESSES: ${TURNBACK_WEB_PROCESSES:-2}
      # A proxy on the host arrives from the network's gateway.
      TURNBACK_TRUSTED_PROXIES: 172.29.84.1
    ports: ["${PUBLISH_ON:-127.0.0.1}:8000:8000"]
    ulimits:
      nofile: 65536
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request as http; http.urlopen("http://127.0.0.1:8000/healthz")
      interval: 15s
      timeout: 5s
      start_period: 20s

  bots:
    <<: *turnback
    command: [worker, --queues, bots]
    environment:
      TURNBACK_REDIS_URL: *redis-url

  tournaments:
    <<: *turnback
    command: [worker, --queues, "tournaments,webhooks"]
    environment:
      TURNBACK_REDIS_URL: *redis-url

  redis:
    image: redis:7.4
    command:
      - redis-server
      - /etc/redis.conf
      - --bind
      - 0.0.0.0
      - --requirepass
      - ${REDIS_PASSWORD:?set it in deploy/.env}
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in deploy/.env}
    volumes:
      - ./redis.conf:/etc/redis.conf:ro
      - redis:/data
    restart: unless-stopped
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      start_period: 5m

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.84.0/24
          gateway: 172.29.84.1

volumes:
  redis:
