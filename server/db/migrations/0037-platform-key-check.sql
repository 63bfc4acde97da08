-- Tells whether SECRET_KEY is the one that the site last served with.
alter table site add column key_check text;
