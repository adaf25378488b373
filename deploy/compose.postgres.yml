# Two replicas on PostgreSQL, on ports 3000 and 3001. They need the App's credentials as variables.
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
    deploy:
      replicas: 2
    ports: ["127.0.0.1:3000-3001:3000"]
    depends_on:
      postgres:
        condition: service_healthy
    environment:
      - SPEC_REFINER_DATABASE_URL=postgres://refiner:${POSTGRES_PASSWORD:?set a password of letters and digits}@postgres/refiner
      - SPEC_REFINER_APP_ID
      - SPEC_REFINER_PRIVATE_KEY
      - SPEC_REFINER_WEBHOOK_SECRET
      - SPEC_REFINER_MODEL
      - SPEC_REFINER_MODEL_URL
      - SPEC_REFINER_MODEL_KEY

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: refiner
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "refiner"]
      interval: 5s

volumes:
  postgres:
