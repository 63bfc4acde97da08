create table answer_files (
  id integer generated always as identity primary key,
  response_id integer not null,
  position integer not null,
  name text not null,
  content_type text not null,
  bytes integer not null,
  storage_key text not null unique,
  created_at timestamptz not null,
  foreign key (response_id, position) references answers on delete cascade
);
create index on answer_files (response_id, position);
