# Put BASE_URL, SECRET_KEY, POSTGRES_PASSWORD and any other settings in .env, and an HTTPS proxy in front.
services:
  fernpath:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      DATABASE_URL: postgres://fernpath:${POSTGRES_PASSWORD:?}@database/fernpath
      TRUSTED_PROXIES: 1
      WORKERS: auto
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - files:/data
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: fernpath
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U fernpath
      interval: 5s

volumes:
  files:
  database:
