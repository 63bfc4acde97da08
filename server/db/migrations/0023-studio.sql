-- `version` outlasts the document, which goes when it is published or discarded.
-- `faults` are why it was last refused publication.
create table activity_drafts (
  activity_id integer primary key references activities,
  document jsonb,
  version integer not null,
  faults text[] not null default '{}',
  editor_id integer references members on delete set null,
  saved_at timestamptz not null
);

-- Rows are never changed. `found` is what was live when the studio next touched it, such as the library's version.
create table activity_history (
  id integer generated always as identity primary key,
  activity_id integer not null references activities,
  kind text not null check (kind in ('found', 'published', 'restored', 'set-aside')),
  document jsonb not null,
  editor_id integer references members on delete set null,
  created_at timestamptz not null
);
create index on activity_history (activity_id, id);

create table activity_editors (
  activity_id integer not null references activities,
  member_id integer not null references members on delete cascade,
  seen_at timestamptz not null,
  primary key (activity_id, member_id)
);

-- The revision and seed give the variant. `responses` are the tries as they stood when it was reported.
create table mistake_reports (
  id integer generated always as identity primary key,
  activity_id integer not null references activities,
  revision_id integer references question_revisions,
  seed integer,
  responses jsonb not null,
  message text not null,
  reporter_id integer not null references members on delete cascade,
  created_at timestamptz not null,
  closed_at timestamptz,
  reply text,
  check ((revision_id is null) = (seed is null))
);
create index on mistake_reports (activity_id) where closed_at is null;
create index on mistake_reports (reporter_id);

-- Revisions that looked suspicious, and that an editor has found to be sound.
create table cleared_questions (
  revision_id integer primary key references question_revisions
);
