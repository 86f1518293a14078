/* The lessons, the built-in maps and ways to get another map, with a preview of the one chosen. */
#include "base/file.h"
#include "base/memory.h"
#include "base/minmax.h"
#include "maps/generate.h"
#include "teach/course.h"
#include "tui/app.h"
#include "tui/screens/folder_list.h"

#include <stdio.h>
#include <string.h>

/* The map that one key opens. On it A* beats Dijkstra on work, and greedy on cost. */
#define SHOWCASE_MAP "garden"

enum entry_kind {
    ENTRY_HEADING,
    ENTRY_PART, /* a heading within the lessons */
    ENTRY_LESSON,
    ENTRY_MAP,
    ENTRY_FILE,
    ENTRY_NEW_GRAPH,
    ENTRY_NEW
};

struct menu_entry {
    enum entry_kind kind;
    char *title;
    const struct builtin *file;
    enum grid_kind grid_kind;
    bool is_finished;
};

struct menu {
    ARRAY_OF(struct menu_entry);
    size_t chosen;
    int scroll;
    size_t lesson_count;
    size_t finished_count;
    struct recipe recipe; /* for a new grid */
    /* Of the chosen entry. The problem's map is NULL if it has none. */
    struct problem preview;
    struct graph_picture *graph;
    struct buffer about;
};

enum {
    LIST_WIDTH = 40,
    SHOWCASE_SPEED = 2, /* places above the usual one */
    BLANK_WIDTH = 10,   /* at 80x24, the cells of this grid have room for their values */
    BLANK_HEIGHT = 7,
    LARGEST_PREVIEW = 200 /* cells a side */
};

static struct menu *menu_of(struct app *app) {
    return app_state(app, &start_screen);
}

static void add_entry(struct menu *menu, enum entry_kind kind, const char *title,
                      const struct builtin *file) {
    ARRAY_PUSH(menu,
               (struct menu_entry){.kind = kind, .title = memory_copy_text(title), .file = file});
}

static bool is_heading(const struct menu_entry *entry) {
    return entry->kind == ENTRY_HEADING || entry->kind == ENTRY_PART;
}

static void add_lessons(struct menu *menu, const struct course *course, enum language language) {
    add_entry(menu, ENTRY_HEADING, message_text(language, MSG_MENU_LESSONS), NULL);
    for (size_t i = 0; i < course->count; i++) {
        const struct course_lesson *lesson = &course->items[i];
        if (i == 0 || strcmp(lesson->part, course->items[i - 1].part) != 0) {
            add_entry(menu, ENTRY_PART, lesson->part, NULL);
        }
        struct buffer title = {0};
        buffer_format(&title, "%2s %s", number_count(lesson->number).text, lesson->title);
        add_entry(menu, ENTRY_LESSON, title.items, lesson->file);
        ARRAY_FREE(&title);
    }
}

static void add_maps(struct menu *menu, enum language language) {
    add_entry(menu, ENTRY_HEADING, message_text(language, MSG_MENU_MAPS), NULL);
    for (const struct builtin *file = NULL; (file = builtin_next(BUILTIN_MAPS, file)) != NULL;) {
        struct problem problem;
        struct diagnostic unused;
        if (problem_load_builtin(file->name, &(struct load_options){0}, &problem, &unused)) {
            add_entry(menu, ENTRY_MAP, problem_title(&problem, language), file);
            problem_free(&problem);
        }
    }
}

static void drop_preview(struct menu *menu) {
    graph_picture_free(menu->graph);
    menu->graph = NULL;
    problem_free(&menu->preview);
    ARRAY_FREE(&menu->about);
}

static void free_menu(void *state) {
    struct menu *menu = state;
    for (size_t i = 0; i < menu->count; i++) {
        free(menu->items[i].title);
    }
    drop_preview(menu);
    ARRAY_FREE(menu);
}

static void preview_lesson(struct menu *menu, const struct builtin *file, enum language language) {
    struct lesson lesson;
    struct diagnostic unused;
    if (!lesson_load_builtin(file, &lesson, &unused)) {
        return;
    }
    lesson_load_problem(&lesson, &lesson.pages.items[0], NULL, &menu->preview, &unused);
    struct sentence headings = {""};
    for (size_t i = 0; i < lesson.pages.count; i++) {
        sentence_add(&headings, i > 0 ? " / " : "");
        sentence_add(&headings, lesson.pages.items[i].heading);
    }
    buffer_add(&menu->about,
               SAY(language, MSG_MENU_ABOUT_LESSON,
                   {"pages", number_count(lesson.pages.count).text}, {"headings", headings.text})
                   .text);
    lesson_free(&lesson);
}

static struct recipe recipe_for(const struct menu *menu, enum grid_kind kind) {
    return kind == GRID_BLANK ? (struct recipe){kind, BLANK_WIDTH, BLANK_HEIGHT, 1} : menu->recipe;
}

static void preview_new(struct menu *menu, enum grid_kind kind, enum language language) {
    menu->recipe.kind = kind;
    struct recipe small = recipe_for(menu, kind);
    small.width = min_int(small.width, LARGEST_PREVIEW);
    small.height = min_int(small.height, LARGEST_PREVIEW);
    menu->preview = generate_problem(&small);
    buffer_add(&menu->about,
               SAY(language, kind == GRID_BLANK ? MSG_MENU_ABOUT_BLANK : MSG_MENU_ABOUT_NEW,
                   {"seed", number_count(small.seed).text})
                   .text);
}

/* Chooses an entry that is no heading, and makes its preview. */
static void menu_choose(struct menu *menu, size_t index, enum language language) {
    menu->chosen = index;
    while (is_heading(&menu->items[menu->chosen])) {
        menu->chosen++;
    }
    const struct menu_entry *entry = &menu->items[menu->chosen];
    struct diagnostic unused;
    drop_preview(menu);
    if (entry->kind == ENTRY_LESSON) {
        preview_lesson(menu, entry->file, language);
    } else if (entry->kind == ENTRY_NEW) {
        preview_new(menu, entry->grid_kind, language);
    } else if (entry->file == NULL) {
        buffer_add(&menu->about,
                   message_text(language, entry->kind == ENTRY_FILE ? MSG_MENU_ABOUT_FILE
                                                                    : MSG_MENU_ABOUT_GRAPH));
    } else if (problem_load_builtin(entry->file->name, &(struct load_options){0}, &menu->preview,
                                    &unused)) {
        buffer_format(&menu->about, "%s\nastar %s", problem_about(&menu->preview, language),
                      entry->file->name);
    }
    if (menu->preview.map != NULL) {
        menu->graph = graph_picture_new(menu->preview.map, &menu->preview.setup, NULL);
    }
}

static void fill_menu(struct menu *menu, const struct course *course, enum language language) {
    static const enum message kinds[GRID_KIND_COUNT] = {
        MSG_MENU_MAZE, MSG_MENU_ROOMS, MSG_MENU_SCATTER, MSG_MENU_TERRAIN, MSG_MENU_BLANK};
    menu->recipe = recipe_default();
    add_lessons(menu, course, language);
    add_maps(menu, language);
    add_entry(menu, ENTRY_HEADING, message_text(language, MSG_MENU_OWN), NULL);
    add_entry(menu, ENTRY_FILE, message_text(language, MSG_MENU_FILE), NULL);
    add_entry(menu, ENTRY_NEW_GRAPH, message_text(language, MSG_MENU_GRAPH), NULL);
    for (size_t i = 0; i < GRID_KIND_COUNT; i++) {
        enum grid_kind kind = (enum grid_kind)((i + GRID_BLANK) % GRID_KIND_COUNT);
        add_entry(menu, ENTRY_NEW, message_text(language, kinds[kind]), NULL);
        menu->items[menu->count - 1].grid_kind = kind;
    }
}

/* Ticks the finished lessons. When there are more than before, it chooses the next. */
static void show_progress(struct menu *menu, const struct course *course, enum language language) {
    bool has_moved_on = menu->lesson_count == 0 || menu->finished_count != course->finished_count;
    menu->lesson_count = course->count;
    menu->finished_count = course->finished_count;
    for (size_t i = 0, place = 0; i < menu->count; i++) {
        if (menu->items[i].kind == ENTRY_LESSON) {
            menu->items[i].is_finished = course->items[place].is_finished;
            if (place++ == course->bookmark && has_moved_on) {
                menu_choose(menu, i, language);
            }
        }
    }
}

static void draw_entry(struct canvas *canvas, struct rect row, const struct menu *menu,
                       size_t index) {
    const struct menu_entry *entry = &menu->items[index];
    if (entry->kind == ENTRY_HEADING) {
        struct sentence done = SAY(canvas->language, MSG_MENU_FINISHED,
                                   {"count", number_count(menu->finished_count).text},
                                   {"total", number_count(menu->lesson_count).text});
        draw_heading(canvas, &row, entry->title,
                     index == 0 && menu->finished_count > 0 ? done.text : "");
        return;
    }
    if (entry->kind == ENTRY_PART) {
        draw_word(canvas, &row, ROLE_KEY, entry->title);
        return;
    }
    struct rect whole = row;
    enum role role = index == menu->chosen ? ROLE_SELECTED : ROLE_TEXT;
    canvas_fill(canvas, row, role, " ");
    draw_word(canvas, &row, role, index == menu->chosen ? canvas_glyph(canvas, GLYPH_RIGHT) : " ");
    draw_word(canvas, &row, index == menu->chosen ? role : ROLE_GOOD,
              entry->is_finished ? canvas_glyph(canvas, GLYPH_YES) : " ");
    draw_word(canvas, &row, role, entry->title);
    canvas_set_target(canvas, whole, TARGET_ITEM, index);
}

static void draw_list(struct canvas *canvas, struct rect area, struct menu *menu) {
    struct rect footer = rect_cut_bottom(&area, (int)menu->count > area.height ? 1 : 0);
    int chosen = (int)menu->chosen;
    menu->scroll = clamp_int(menu->scroll, chosen - area.height + 2, chosen - 2);
    menu->scroll = clamp_int(menu->scroll, 0, (int)menu->count - area.height);
    struct sentence arrows =
        passage_scroll_arrows(canvas, (int)menu->count, area.height, menu->scroll);
    rect_cut_left(&footer, 2);
    draw_word(canvas, &footer, ROLE_DIM,
              SAY(canvas->language, MSG_MORE, {"arrows", arrows.text}).text);
    for (size_t i = (size_t)menu->scroll; i < menu->count && area.height > 0; i++) {
        draw_entry(canvas, rect_cut_top(&area, 1), menu, i);
    }
}

static void draw_preview(struct canvas *canvas, struct rect area, const struct menu *menu) {
    const char *title = menu->items[menu->chosen].title;
    draw_heading(canvas, &area, title + (title[0] == ' '), "");
    if (menu->preview.map != NULL) {
        struct scene scene = scene_without_search(menu->preview.map, &menu->preview.setup);
        const struct map_style *style = map_style(scene.map);
        struct rect map =
            rect_cut_top(&area, style->rows(scene.map, area.width, area.height * 2 / 3));
        style->draw(canvas, map, &scene,
                    (struct camera){0, menu->preview.setup.start, menu->graph});
        rect_cut_top(&area, 1);
    }
    struct passage about = {canvas, .width = area.width};
    passage_add(&about, 0, ROLE_TEXT, buffer_text(&menu->about));
    passage_draw(&about, area, 0);
}

static void draw(struct app *app, struct rect area) {
    struct canvas *canvas = &app->canvas;
    struct rect bar = draw_bar(canvas, rect_cut_top(&area, 1));
    draw_spaced(canvas, &bar, ROLE_BAR_STRONG, "astar", 2);
    const struct menu *menu = menu_of(app);
    bool is_midway = menu->finished_count > 0 && menu->finished_count < menu->lesson_count;
    draw_word(canvas, &bar, ROLE_BAR,
              canvas_message(canvas, is_midway ? MSG_MENU_WELCOME_BACK : MSG_MENU_WELCOME));
    rect_cut_left(&area, 1);
    rect_cut_right(&area, 1);
    draw_list(canvas,
              rect_cut_left(&area, min_int(area.width * 8 / 15, LIST_WIDTH + area.width / 20)),
              menu_of(app));
    rect_cut_left(&area, GUTTER);
    draw_preview(canvas, area, menu_of(app));
}

void start_open(struct app *app) {
    struct course course = course_load(app->language, app->progress_path);
    if (menu_of(app)->count == 0) {
        fill_menu(menu_of(app), &course, app->language);
    }
    show_progress(menu_of(app), &course, app->language);
    course_free(&course);
    app_push(app, &start_screen);
}

/* The command line's options suit any map. Its start, goals and way of reading were for its own. */
static struct load_options options_for_menu(const struct app *app) {
    return app->launch->problem == NULL && app->launch->lesson == NULL ? app->launch->load
                                                                       : (struct load_options){0};
}

static bool open_map(struct app *app, const char *name, bool is_builtin) {
    struct load_options options = options_for_menu(app);
    struct problem problem;
    if (is_builtin) {
        options = (struct load_options){.overrides = options.overrides};
    }
    return (is_builtin ? problem_load_builtin : problem_load)(name, &options, &problem,
                                                              &app->error) &&
           app_show_map(app, problem, options);
}

static bool open_typed_path(struct app *app, const char *text) {
    char *path = path_as_typed(text);
    struct source source = {0};
    bool is_lesson = file_is_regular(path) && source_read(path, NULL, &source, &app->error) &&
                     lesson_recognize(&source);
    struct lesson lesson;
    bool is_open = false;
    if (file_exists(path) && !file_is_regular(path)) {
        is_open = FAIL(&app->error, ((struct place){path, 0}), MSG_NOT_A_FILE, NO_FILLS);
    } else if (is_lesson) {
        is_open = lesson_load(path, NULL, app->language, &lesson, &app->error) &&
                  lesson_open(app, lesson);
    } else {
        is_open = open_map(app, path, false);
    }
    source_free(&source);
    free(path);
    return is_open;
}

static bool open_new_grid(struct app *app, const char *size) {
    struct recipe recipe = menu_of(app)->recipe;
    if (!recipe_parse_size(&recipe, size, &app->error) ||
        !app_show_map(app, generate_problem(&recipe), (struct load_options){0})) {
        return false;
    }
    if (recipe.kind == GRID_BLANK) {
        study_set_view(&app->study, VIEW_STEP);
        edit_open(app);
    } else {
        menu_of(app)->recipe = recipe;
    }
    return true;
}

static bool open_new_graph(struct app *app, const char *text) {
    char *start = memory_copy_text(text);
    char *end = start + strcspn(start, strchr(start, ',') != NULL ? "," : " ");
    const char *goal = unicode_trim(end + (*end != '\0'));
    *end = '\0';
    struct problem problem;
    bool is_open = goal[0] != '\0' && end > start
                       ? rework_new_graph(unicode_trim(start), goal, &problem, &app->error)
                       : FAIL(&app->error, NOWHERE, MSG_BAD_ENDS, NO_FILLS);
    free(start);
    if (!is_open || !app_show_map(app, problem, (struct load_options){0})) {
        return false;
    }
    study_set_view(&app->study, VIEW_STEP);
    edit_open(app);
    app_request(app, (struct request){REQUEST_ASK_LINE, 0});
    return true;
}

/* It plays from the start, and the map's description would tell the winner. */
static void play_showcase(struct app *app) {
    if (app_check(app, open_map(app, SHOWCASE_MAP, true))) {
        study_set_view(&app->study, VIEW_COMPARE);
        app->status.text[0] = '\0';
        app->playback.speed = SHOWCASE_SPEED;
        playback_toggle(app);
    }
}

static void open_chosen(struct app *app) {
    const struct menu *menu = menu_of(app);
    const struct menu_entry *entry = &menu->items[menu->chosen];
    struct lesson lesson;
    if (entry->kind == ENTRY_LESSON) {
        app_check(app, lesson_load_builtin(entry->file, &lesson, &app->error) &&
                           lesson_open(app, lesson));
    } else if (entry->kind == ENTRY_MAP) {
        app_check(app, open_map(app, entry->file->name, true));
    } else if (entry->kind == ENTRY_FILE) {
        prompt_ask_path(app, message_text(app->language, MSG_ASK_PATH), open_typed_path);
    } else if (entry->kind == ENTRY_NEW_GRAPH) {
        prompt_ask(app, message_text(app->language, MSG_ASK_ENDS), "S, G", open_new_graph);
    } else {
        char size[32];
        struct recipe recipe = recipe_for(menu, entry->grid_kind);
        snprintf(size, sizeof size, "%dx%d", recipe.width, recipe.height);
        prompt_ask(app, message_text(app->language, MSG_ASK_SIZE), size, open_new_grid);
    }
}

/* The next entry of a kind, going round. */
static void choose_next(struct app *app, enum entry_kind kind) {
    struct menu *menu = menu_of(app);
    size_t index = menu->chosen;
    while (menu->items[index].kind != kind) {
        index = (index + 1) % menu->count;
    }
    menu->scroll = kind == ENTRY_HEADING ? (int)index : menu->scroll;
    menu_choose(menu, index, app->language);
}

static void move(struct app *app, int by) {
    const struct menu *menu = menu_of(app);
    int index = clamp_int((int)menu->chosen + by, 1, (int)menu->count - 1);
    while (by < 0 && index > 0 && is_heading(&menu->items[index])) {
        index--;
    }
    menu_choose(menu_of(app), (size_t)index, app->language);
}

static void handle(struct app *app, struct request request) {
    struct menu *menu = menu_of(app);
    switch (request.name) {
    case REQUEST_CHOOSE:
        move(app, request.value);
        break;
    case REQUEST_SHOWCASE:
        app_guard(app, play_showcase);
        break;
    case REQUEST_OPEN_FILE:
        choose_next(app, ENTRY_FILE);
        /* fall through */
    case REQUEST_ACCEPT:
        app_guard(app, open_chosen);
        break;
    case REQUEST_NEW_MAP:
        choose_next(app, ENTRY_NEW_GRAPH);
        menu->scroll = (int)menu->count;
        break;
    case REQUEST_TAB:
        choose_next(app, ENTRY_HEADING);
        break;
    case REQUEST_CHANGE:
        if (menu->items[menu->chosen].kind == ENTRY_NEW &&
            (request.value > 0 || menu->recipe.seed > 0)) {
            menu->recipe.seed += (uint64_t)request.value;
            menu_choose(menu, menu->chosen, app->language);
        }
        break;
    default:
        break;
    }
}

static void point(struct app *app, struct input input, struct target target) {
    bool is_on_item = input.kind == INPUT_CLICK && target.kind == TARGET_ITEM;
    if (input.kind == INPUT_WHEEL) {
        move(app, input.turn);
    } else if (is_on_item && target.id == menu_of(app)->chosen) {
        app_guard(app, open_chosen);
    } else if (is_on_item) {
        menu_choose(menu_of(app), target.id, app->language);
    }
}

const struct screen start_screen = {
    .keys = KEYS_START | KEYS_GLOBAL,
    .draw = draw,
    .handle = handle,
    .point = point,
    .state_size = sizeof(struct menu),
    .free_state = free_menu,
};
