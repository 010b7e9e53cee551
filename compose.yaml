name: bansha

services:
  bot:
    build: .
    init: true
    restart: unless-stopped
    environment:
      # Not required here, or every Compose command would need it. The bot says if it is missing.
      BANSHA_TOKEN: ${BANSHA_TOKEN:-}
      BANSHA_REDIS_URL: redis://redis:6379/0
      BANSHA_API_URL: ${BANSHA_API_URL:-}
      BANSHA_PROXY: ${BANSHA_PROXY:-}
      BANSHA_WEBHOOK_URL: ${BANSHA_WEBHOOK_URL:-}
      BANSHA_WEBHOOK_SECRET: ${BANSHA_WEBHOOK_SECRET:-}
      BANSHA_ALLOWED_GROUPS: ${BANSHA_ALLOWED_GROUPS:-}
    depends_on:
      redis:
        condition: service_healthy

  # No port is published: only the bot can reach it.
  redis:
    image: redis:8-alpine
    # "everysec" loses acknowledged writes when the server is killed.
    # A cut-off log would otherwise be loaded in silence; see docs/operating.md.
    command: >-
      redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
      --aof-load-truncated no
    restart: unless-stopped
    volumes:
      - redis-data:/data
    healthcheck:
      # A server that is still loading answers too, but not with PONG.
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 5s
      timeout: 3s
      retries: 12

volumes:
  redis-data:
