-- A member has one notification for each topic, so newer news of a thing replaces the older.
create table notifications (
  member_id integer not null references members on delete cascade,
  topic text not null,
  title text not null,
  detail text not null,
  url text not null,
  created_at timestamptz not null,
  read_at timestamptz,
  mailed_at timestamptz,
  primary key (member_id, topic)
);
create index on notifications (member_id) where read_at is null;
create index on notifications (topic);
