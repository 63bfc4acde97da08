-- Written before the file is, and outliving whatever refers to it, so that no file in the store is ever unaccounted for.
create table stored_files (
  key text primary key,
  created_at timestamptz not null
);

-- `digest` is of the upload as it arrived, so that sending it again adds nothing.
create table answer_files (
  id integer generated always as identity primary key,
  response_id integer not null,
  position integer not null,
  name text not null,
  content_type text not null,
  bytes integer not null,
  digest text not null,
  storage_key text not null unique references stored_files,
  created_at timestamptz not null,
  foreign key (response_id, position) references answers on delete cascade,
  unique (response_id, position, digest)
);

-- Everything about a script's security hangs from this row, so that recording it never locks the script itself.
-- Unlike the script, it goes when the student's account does.
create table security_records (
  response_id integer primary key references responses on delete cascade,
  member_id integer references members on delete cascade,
  consented_at timestamptz,
  latest_session_id integer,
  reviewed_at timestamptz,
  reviewer_id integer references members on delete set null,
  note text not null default ''
);
create index on security_records (member_id);
create index on security_records (reviewer_id);

-- One signed-in browser that the script was open in.
create table security_sessions (
  id integer generated always as identity primary key,
  response_id integer not null references security_records on delete cascade,
  session_hash text not null,
  device text,
  unique (response_id, session_hash)
);

-- `key` is the browser's own name for an event, so that sending it again adds nothing.
create table security_events (
  id integer generated always as identity primary key,
  response_id integer not null references security_records on delete cascade,
  session_id integer references security_sessions on delete cascade,
  key text,
  kind text not null check (kind in (
    'focus-lost', 'focus-regained', 'full-screen-entered', 'full-screen-left', 'paste',
    'device-changed', 'snapshots-allowed', 'snapshots-stopped'
  )),
  characters integer,
  occurred_at timestamptz not null,
  unique (response_id, key)
);
create index on security_events (session_id);

create table security_snapshots (
  id integer generated always as identity primary key,
  response_id integer not null references security_records on delete cascade,
  session_id integer not null references security_sessions on delete cascade,
  storage_key text not null unique references stored_files,
  taken_at timestamptz not null
);
create index on security_snapshots (response_id);
create index on security_snapshots (session_id);
