/* Results go to standard output, and errors and notes to standard error. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "base/buffer.h"
#include "cli/command.h"
#include "text/number.h"
#include "text/table.h"

extern const char *const formats_text_json[];
extern const char *const formats_all_tables[];

/* Prints the error and returns EXIT_TROUBLE. */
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
/* The style that --format asks for, and its language: CSV is never translated. */
enum table_style output_table_style(const struct invocation *invocation);
enum language output_table_language(const struct invocation *invocation);

/* JSON values: null for ASTAR_INFINITY and ASTAR_NO_NODE. */
struct number json_number(astar_cost cost);
void json_cost(struct buffer *out, astar_cost cost);
void json_node(struct buffer *out, const astar_map *map, astar_node node);
void json_nodes(struct buffer *out, const astar_map *map, const astar_node *nodes, size_t count);

#endif
