create table sparloop_schema (version integer primary key);
create table sparloop_runs (id text primary key, lock_key integer generated always as identity, length integer not null default 0);
create table sparloop_entries (run_id text not null references sparloop_runs on delete cascade, seq integer not null, entry text not null, primary key (run_id, seq));
create table sparloop_files (run_id text not null, name text not null, data bytea not null, primary key (run_id, name));
insert into sparloop_schema values (1);
insert into sparloop_runs (id, length) values ('run-1', 1);
insert into sparloop_entries values ('run-1', 0, '{"type":"command.failed","command":"build","message":"entry 0","seq":0,"at":0}');
insert into sparloop_files values ('run-1', 'evidence/1.txt', 'seen');
