-- Each is a Discord locale. NULL is automatic for a server, and English for the others.
ALTER TABLE guilds ADD COLUMN language TEXT;
ALTER TABLE games ADD COLUMN language TEXT;
ALTER TABLE contests ADD COLUMN language TEXT;
