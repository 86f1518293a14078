/* astar list: the built-in lessons and maps. */
#include "cli/output.h"
#include "formats/load.h"
#include "maps/node_name.h"
#include "teach/lesson.h"
#include "text/escape.h"

enum {
    TITLE_COLUMN = 24
};

struct listing {
    struct buffer out;
    enum language language;
    bool is_json;
    size_t count; /* in the list being written */
};

static void begin_list(struct listing *listing, const char *json, enum message heading) {
    listing->count = 0;
    if (listing->is_json) {
        buffer_add(&listing->out, json);
    } else {
        buffer_add(&listing->out, listing->out.count > 0 ? "\n" : "");
        output_line(&listing->out, message_text(listing->language, heading));
    }
}

/* `map` is NULL for a lesson. */
static void add_item(struct listing *listing, const char *name, const char *title,
                     const struct problem *map) {
    struct buffer *out = &listing->out;
    const char *about = map != NULL ? problem_about(map, listing->language) : "";
    if (!listing->is_json) {
        buffer_format(out, "  %-*s %s\n", TITLE_COLUMN - 3, name, title);
        if (about[0] != '\0') {
            output_paragraph(out, TITLE_COLUMN + 2, about);
        }
        return;
    }
    buffer_format(out, "%s{\"name\": \"%s\", \"title\": ", listing->count++ > 0 ? ", " : "", name);
    escape_json(out, title);
    if (map != NULL) {
        buffer_format(out, ", \"kind\": \"%s\", \"about\": ", map_kind(map->map)->word);
        escape_json(out, about);
    }
    buffer_add(out, "}");
}

static bool add_all(struct listing *listing, struct diagnostic *error) {
    begin_list(listing, "{\"lessons\": [", MSG_LIST_LESSONS);
    for (const struct builtin *file = NULL;
         (file = lesson_builtin_next(listing->language, file)) != NULL;) {
        struct lesson lesson;
        if (!lesson_load_builtin(file, &lesson, error)) {
            return false;
        }
        add_item(listing, file->name, lesson.title, NULL);
        lesson_free(&lesson);
    }
    begin_list(listing, "], \"maps\": [", MSG_LIST_MAPS);
    for (const struct builtin *file = NULL; (file = builtin_next(BUILTIN_MAPS, file)) != NULL;) {
        struct problem problem;
        if (!problem_load_builtin(file->name, &(struct load_options){0}, &problem, error)) {
            return false;
        }
        add_item(listing, file->name, problem_title(&problem, listing->language), &problem);
        problem_free(&problem);
    }
    buffer_add(&listing->out, listing->is_json ? "]}\n" : "");
    return true;
}

static enum exit_status run_list(const struct invocation *invocation) {
    bool is_json = flag_is(invocation, "format", "json");
    struct listing listing = {.language = is_json ? LANGUAGE_EN : invocation->language,
                              .is_json = is_json};
    struct diagnostic error;
    bool is_listed = add_all(&listing, &error);
    output_finish(&listing.out);
    return is_listed ? EXIT_YES : output_error(invocation, &error);
}

static const struct flag flags[] = {
    {"format", "FORMAT", MSG_FLAG_FORMAT, formats_text_json},
    {0},
};

const struct command list_command = {
    .name = "list",
    .operands = "",
    .summary = MSG_COMMAND_LIST,
    .examples = "astar list\n"
                "astar list --format json",
    .flags = {flags},
    .run = run_list,
};
