-- A `note` is our own wording, never the model's. `support` says where to get help, and has no text.
-- `is_counted` marks a student's message that came out of their daily allowance.
create table tutor_messages (
  id integer generated always as identity primary key,
  member_id integer not null references members on delete cascade,
  run_id integer not null,
  position integer not null,
  author text not null check (author in ('student', 'model', 'note', 'support')),
  text text not null,
  is_counted boolean not null default false,
  created_at timestamptz not null,
  foreign key (run_id, position) references run_questions on delete cascade
);
create index on tutor_messages (run_id, position);
create index on tutor_messages (member_id, created_at);
