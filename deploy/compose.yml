# One service on SQLite. Its log shows the set-up link: docker compose -f deploy/compose.yml up
services:
  spec-refiner:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    cap_drop: [ALL]
    tmpfs: [/tmp]
    ports: ["127.0.0.1:3000:3000"]
    volumes: ["data:/data"]
    environment:
      - SPEC_REFINER_MODEL
      - SPEC_REFINER_MODEL_URL
      - SPEC_REFINER_MODEL_KEY

volumes:
  data:
