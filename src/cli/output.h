/* Results go to standard output, and errors and notes to standard error. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "base/buffer.h"
#include "cli/command.h"
#include "text/json.h"
#include "text/number.h"
#include "text/table.h"

/* --format text or json. */
extern const struct flag format_flags[];

/* These two print a note or an error, and return EXIT_TROUBLE. */
enum exit_status output_say(struct sentence sentence);
enum exit_status output_error(const struct invocation *invocation, const struct diagnostic *error);
void output_notes(const struct invocation *invocation, const struct notes *notes);
/* Notes why a flag that was given does nothing. */
void output_idle_flag(const struct invocation *invocation, const char *name, enum message why);
/* Writes the buffer out and empties it. False once writing has failed, which main reports. */
bool output_flush(struct buffer *out);
/* The same, and frees the buffer. */
void output_finish(struct buffer *out);

void output_line(struct buffer *out, const char *text);
/* Text wrapped to 80 columns, with every line indented. */
void output_paragraph(struct buffer *out, int indent, const char *text);
/* A problem's title, and what is asked on it. */
void output_heading(struct buffer *out, enum language language, const struct problem *problem);
/* An empty table, in the style that --format asks for. CSV is never translated. */
struct table output_table(const struct invocation *invocation);

/* Nodes by name. ASTAR_NO_NODE is null, and a long list is written out as it grows. */
void json_node(struct json *json, const char *key, const astar_map *map, astar_node node);
void json_node_list(struct json *json, const char *key, const astar_map *map,
                    const astar_node *nodes, size_t count);

#endif
