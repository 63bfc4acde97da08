alter table runs
  drop constraint runs_kind_check,
  add check (kind in ('activity', 'review', 'placement', 'mistakes', 'test', 'live-game', 'study-game'));

alter table run_questions add column is_tutored boolean not null default false;
