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
    restart: unless-stopped
    # Docker restarts at once, and Discord resets a token that connects 1000 times in a day.
    # So a failure waits 90 seconds before the container exits. The shell passes SIGTERM on.
    entrypoint:
      - /bin/sh
      - -c
      - |
        dicehall serve &
        bot=$$!
        trap 'kill $$bot 2>/dev/null; wait $$bot; exit $$?' TERM INT
        wait $$bot && exit
        sleep 90 &
        wait $$!
        exit 1
    read_only: true
    cap_drop: [ALL]

volumes:
  data:
