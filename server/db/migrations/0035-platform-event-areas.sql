-- Where it first happened that day.
alter table member_events add column area text;
