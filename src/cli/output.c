#include "cli/output.h"

#include "maps/node_name.h"
#include "teach/describe.h"
#include "text/unicode.h"

#include <stdio.h>

enum {
    PAGE_WIDTH = 80
};

static const char *const formats[] = {"text", "json", NULL};

const struct flag format_flags[] = {
    {"format", "FORMAT", MSG_FLAG_FORMAT, formats},
    {0},
};

enum exit_status output_say(struct sentence sentence) {
    fprintf(stderr, "astar: %s\n", sentence.text);
    return EXIT_TROUBLE;
}

enum exit_status output_error(const struct invocation *invocation, const struct diagnostic *error) {
    return output_say(diagnostic_text(error, invocation->language));
}

void output_notes(const struct invocation *invocation, const struct notes *notes) {
    for (size_t i = 0; i < notes->count; i++) {
        output_error(invocation, &notes->items[i]);
    }
}

void output_idle_flag(const struct invocation *invocation, const char *name, enum message why) {
    output_say(SAY(invocation->language, why, {"flag", name}));
}

bool output_flush(struct buffer *out) {
    fwrite(buffer_text(out), 1, out->count, stdout);
    buffer_truncate(out, 0);
    return !ferror(stdout);
}

void output_finish(struct buffer *out) {
    output_flush(out);
    ARRAY_FREE(out);
}

void output_line(struct buffer *out, const char *text) {
    unicode_add_safe(out, text);
    buffer_add(out, "\n");
}

void output_paragraph(struct buffer *out, int indent, const char *text) {
    struct buffer safe = {0};
    struct spans lines = {0};
    unicode_add_safe(&safe, text);
    unicode_wrap(buffer_text(&safe), PAGE_WIDTH - indent, &lines);
    for (size_t i = 0; i < lines.count; i++) {
        buffer_repeat(out, " ", indent);
        buffer_add_span(out, lines.items[i].text, lines.items[i].length);
        buffer_add(out, "\n");
    }
    ARRAY_FREE(&lines);
    ARRAY_FREE(&safe);
}

void output_heading(struct buffer *out, enum language language, const struct problem *problem) {
    output_line(out, problem_title(problem, language));
    output_paragraph(out, 0, describe_query(language, problem->map, &problem->setup).text);
}

struct table output_table(const struct invocation *invocation) {
    static const char *const styles[] = {"text", "csv", "markdown", "latex", NULL};
    enum table_style style = flag_choice(invocation, "format", styles, TABLE_TEXT);
    return (struct table){style,
                          .language = style == TABLE_CSV ? LANGUAGE_EN : invocation->language};
}

void json_node(struct json *json, const char *key, const astar_map *map, astar_node node) {
    json_text(json, key, node == ASTAR_NO_NODE ? NULL : node_name(map, node).text);
}

void json_node_list(struct json *json, const char *key, const astar_map *map,
                    const astar_node *nodes, size_t count) {
    json_array(json, key);
    for (size_t i = 0; i < count; i++) {
        json_node(json, NULL, map, nodes[i]);
        if (json->out->count >= BUFSIZ) {
            output_flush(json->out);
        }
    }
    json_end(json);
}
