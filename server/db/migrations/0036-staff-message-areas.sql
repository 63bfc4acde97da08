alter table support_messages add column area text;
