services:
  dicehall:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      DICEHALL_DB: /data/dicehall.db
    volumes:
      - data:/data
      - backups:/backups
    # The bot itself slows a loop of restarts, so that Discord does not reset its token.
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]

volumes:
  data:
  backups:
