create table site (
  only_row boolean primary key default true check (only_row),
  mode text not null check (mode in ('demo', 'production')),
  secret text not null,
  library_checksum text,
  demo_seeded boolean not null default false
);

create table rate_limits (
  key varchar(255) primary key,
  points integer not null default 0,
  expire bigint
);

create table mail_messages (
  id integer generated always as identity primary key,
  recipient text not null,
  subject text not null,
  text text not null,
  html text not null,
  unsubscribe_url text,
  created_at timestamptz not null,
  sent_at timestamptz
);

-- socket.io's PostgreSQL adapter passes large messages between servers through this.
create table socket_io_attachments (
  id bigserial unique,
  created_at timestamptz default now(),
  payload bytea
);
