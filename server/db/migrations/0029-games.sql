-- `ends_at` is when the countdown or the question runs out. `version` rises with every change that players see.
create table games (
  id integer generated always as identity primary key,
  classroom_id integer not null references classrooms on delete cascade,
  title text not null,
  pin text not null,
  length integer not null check (length > 0),
  team_count integer not null,
  seconds integer check (seconds > 0),
  has_speed_bonus boolean not null,
  phase text not null default 'lobby'
    check (phase in ('lobby', 'countdown', 'question', 'answers', 'leaderboard', 'finished')),
  position integer not null default 0,
  ends_at timestamptz,
  paused_at timestamptz,
  version integer not null default 0,
  created_at timestamptz not null
);
create index on games (classroom_id);
create unique index games_one_pin on games (pin) where phase <> 'finished';
create unique index games_one_open on games (classroom_id) where phase <> 'finished';

-- Only a question that was closed counts: not one that was skipped, or never reached.
create table game_questions (
  game_id integer not null references games on delete cascade,
  position integer not null,
  revision_id integer not null references question_revisions,
  seed integer not null,
  sub_skill_id integer not null references sub_skills,
  is_counted boolean not null default false,
  primary key (game_id, position)
);

-- `run_id` is the player's answers in their own learning record, written when the game is over.
create table game_players (
  id integer generated always as identity primary key,
  game_id integer not null references games on delete cascade,
  member_id integer not null references members on delete cascade,
  team integer,
  first_position integer not null,
  is_removed boolean not null default false,
  is_recorded boolean not null default false,
  run_id integer references runs on delete set null,
  unique (game_id, member_id)
);
create index on game_players (member_id);
create index on game_players (run_id);
create index on game_players (game_id) where not is_recorded;

create table game_answers (
  player_id integer not null references game_players on delete cascade,
  position integer not null,
  response jsonb not null,
  is_correct boolean not null,
  misconception text,
  points integer not null,
  primary key (player_id, position)
);
