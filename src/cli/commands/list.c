/* astar list: the built-in lessons and maps. */
#include "cli/output.h"
#include "formats/load.h"
#include "maps/node_name.h"
#include "teach/lesson.h"

enum {
    TITLE_COLUMN = 24
};

struct listing {
    struct buffer out;
    enum language language;
    struct json *json; /* NULL for text */
};

static void begin_list(struct listing *listing, const char *key, enum message heading) {
    if (listing->json != NULL) {
        json_array(listing->json, key);
    } else {
        buffer_add(&listing->out, listing->out.count > 0 ? "\n" : "");
        output_line(&listing->out, message_text(listing->language, heading));
    }
}

static void end_group(struct listing *listing) {
    if (listing->json != NULL) {
        json_end(listing->json);
    }
}

/* `map` is NULL for a lesson. */
static void add_item(struct listing *listing, const char *name, const char *title,
                     const struct problem *map) {
    struct json *json = listing->json;
    const char *about = map != NULL ? problem_about(map, listing->language) : "";
    if (json == NULL) {
        buffer_format(&listing->out, "  %-*s %s\n", TITLE_COLUMN - 3, name, title);
        if (about[0] != '\0') {
            output_paragraph(&listing->out, TITLE_COLUMN + 2, about);
        }
        return;
    }
    json_object(json, NULL);
    json_text(json, "name", name);
    json_text(json, "title", title);
    if (map != NULL) {
        json_text(json, "kind", map_kind(map->map)->word);
        json_text(json, "about", about);
    }
    json_end(json);
}

static bool add_all(struct listing *listing, struct diagnostic *error) {
    begin_list(listing, "lessons", MSG_LIST_LESSONS);
    for (const struct builtin *file = NULL;
         (file = lesson_builtin_next(listing->language, file)) != NULL;) {
        struct lesson lesson;
        if (!lesson_load_builtin(file, &lesson, error)) {
            return false;
        }
        add_item(listing, file->name, lesson.title, NULL);
        lesson_free(&lesson);
    }
    end_group(listing);
    begin_list(listing, "maps", MSG_LIST_MAPS);
    for (const struct builtin *file = NULL; (file = builtin_next(BUILTIN_MAPS, file)) != NULL;) {
        struct problem problem;
        if (!problem_load_builtin(file->name, &(struct load_options){0}, &problem, error)) {
            return false;
        }
        add_item(listing, file->name, problem_title(&problem, listing->language), &problem);
        problem_free(&problem);
    }
    end_group(listing);
    return true;
}

static enum exit_status run_list(const struct invocation *invocation) {
    struct listing listing = {.language = invocation->language};
    struct json json = {.out = &listing.out};
    if (flag_is(invocation, "format", "json")) {
        listing = (struct listing){.language = LANGUAGE_EN, .json = &json};
        json_object(&json, NULL);
    }
    struct diagnostic error;
    bool is_listed = add_all(&listing, &error);
    end_group(&listing);
    output_finish(&listing.out);
    return is_listed ? EXIT_YES : output_error(invocation, &error);
}

const struct command list_command = {
    .name = "list",
    .operands = "",
    .summary = MSG_COMMAND_LIST,
    .examples = "astar list\n"
                "astar list --format json",
    .flags = {format_flags},
    .run = run_list,
};
