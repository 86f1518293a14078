/* The keys of the start screen, and opening what was chosen there. */
#include "base/file.h"
#include "base/minmax.h"
#include "tui/menu.h"

#include <stdio.h>
#include <string.h>

enum {
    PAGE_ROWS = 10
};

void start_open(struct app *app, int key) {
    (void)key;
    if (app->menu == NULL) {
        app->menu = menu_new(app->language);
    }
    app_push(app, &start_screen);
}

void start_free(struct app *app) {
    if (app->menu != NULL) {
        menu_free(app->menu);
    }
}

/* The command line's options suit any map. Its start, goals and way of reading were for its own. */
static struct load_options options_for_menu(const struct app *app) {
    return app->launch->problem == NULL && app->launch->lesson == NULL ? app->launch->load
                                                                       : (struct load_options){0};
}

static bool open_map(struct app *app, const char *name, bool is_builtin, struct diagnostic *error) {
    struct load_options options = options_for_menu(app);
    struct problem problem;
    if (is_builtin) {
        options = (struct load_options){.overrides = options.overrides};
    }
    if (!(is_builtin ? problem_load_builtin : problem_load)(name, &options, &problem, error) ||
        !app_show_map(app, problem, app->launch->lineup, error)) {
        return false;
    }
    app->load = options;
    return true;
}

static bool open_typed_path(struct app *app, const char *text, struct diagnostic *error) {
    char *path = prompt_path(text);
    struct source source = {0};
    bool is_lesson = file_is_regular(path) && source_read(path, NULL, &source, error) &&
                     lesson_recognize(&source);
    struct lesson lesson;
    bool is_open = false;
    if (file_exists(path) && !file_is_regular(path)) {
        is_open = FAIL(error, ((struct place){path, 0}), MSG_NOT_A_FILE, NO_FILLS);
    } else if (is_lesson) {
        is_open =
            lesson_load(path, app->language, &lesson, error) && lesson_open(app, lesson, error);
    } else {
        is_open = open_map(app, path, false, error);
    }
    source_free(&source);
    free(path);
    return is_open;
}

static bool open_new_grid(struct app *app, const char *size, struct diagnostic *error) {
    struct recipe *recipe = &app->menu->recipe;
    if (!recipe_parse_size(recipe, size, error) ||
        !app_show_map(app, generate_problem(recipe), app->launch->lineup, error)) {
        return false;
    }
    if (recipe->kind == GRID_BLANK) {
        app->study.view = VIEW_STEP;
        edit_open(app, 0);
    }
    return true;
}

static void open_chosen(struct app *app) {
    const struct menu *menu = app->menu;
    const struct menu_entry *entry = &menu->items[menu->chosen];
    struct lesson lesson;
    struct diagnostic error;
    bool is_open = true;
    if (entry->kind == ENTRY_LESSON) {
        is_open =
            lesson_load_builtin(entry->file, &lesson, &error) && lesson_open(app, lesson, &error);
    } else if (entry->kind == ENTRY_MAP) {
        is_open = open_map(app, entry->file->name, true, &error);
    } else if (entry->kind == ENTRY_FILE) {
        prompt_ask(app, message_text(app->language, MSG_ASK_PATH), "", open_typed_path);
    } else {
        char size[32];
        snprintf(size, sizeof size, "%dx%d", menu->recipe.width, menu->recipe.height);
        prompt_ask(app, message_text(app->language, MSG_ASK_SIZE), size, open_new_grid);
    }
    if (!is_open) {
        app_complain(app, &error);
    }
}

static void open_entry(struct app *app, int key) {
    (void)key;
    app_guard(app, open_chosen);
}

/* c, o and n each choose their entry. The first two open it too. */
static void use_shortcut(struct app *app, int key) {
    struct menu *menu = app->menu;
    enum entry_kind kind = key == 'c' ? ENTRY_MAP : (key == 'o' ? ENTRY_FILE : ENTRY_NEW);
    size_t index = 0;
    while (menu->items[index].kind != kind ||
           (kind == ENTRY_MAP && strcmp(menu->items[index].file->name, SHOWCASE_MAP) != 0)) {
        index++;
    }
    menu_choose(menu, index, app->language);
    if (key == 'n') {
        menu->scroll = (int)menu->count;
    } else {
        open_entry(app, key);
    }
}

static void move(struct app *app, int key) {
    const struct menu *menu = app->menu;
    int last = (int)menu->count - 1;
    int by = key_dy(key) + PAGE_ROWS * ((key == K_PAGE_DOWN) - (key == K_PAGE_UP)) +
             last * ((key == K_END) - (key == K_HOME));
    int index = clamp_int((int)menu->chosen + by, 1, last);
    index -= by < 0 && menu->items[index].kind == ENTRY_HEADING;
    menu_choose(app->menu, (size_t)index, app->language);
}

static void next_section(struct app *app, int key) {
    (void)key;
    const struct menu *menu = app->menu;
    size_t index = menu->chosen;
    while (index < menu->count && menu->items[index].kind != ENTRY_HEADING) {
        index++;
    }
    index = index < menu->count ? index : 0;
    app->menu->scroll = (int)index;
    menu_choose(app->menu, index, app->language);
}

static void change_seed(struct app *app, int key) {
    struct menu *menu = app->menu;
    if (menu->items[menu->chosen].kind == ENTRY_NEW && (key == K_RIGHT || menu->recipe.seed > 0)) {
        menu->recipe.seed = key == K_RIGHT ? menu->recipe.seed + 1 : menu->recipe.seed - 1;
        menu_choose(menu, menu->chosen, app->language);
    }
}

static void point(struct app *app, struct input input, struct target target) {
    if (input.kind == INPUT_WHEEL) {
        move(app, input.key);
    } else if (input.kind == INPUT_CLICK && target.kind == TARGET_ITEM &&
               target.id == app->menu->chosen) {
        open_entry(app, K_ENTER);
    } else if (input.kind == INPUT_CLICK && target.kind == TARGET_ITEM) {
        menu_choose(app->menu, target.id, app->language);
    }
}

static const struct binding keys[] = {
    {{K_UP, K_DOWN, K_PAGE_UP, K_PAGE_DOWN, K_HOME, K_END},
     move,
     MSG_KEY_CHOOSE,
     MSG_HINT_CHOOSE,
     2},
    {{K_ENTER}, open_entry, MSG_KEY_OPEN, MSG_HINT_OPEN, 1},
    {{'c'}, use_shortcut, MSG_KEY_SHOWCASE, MSG_HINT_SHOWCASE, 1},
    {{'o'}, use_shortcut, MSG_KEY_OPEN_FILE, MSG_HINT_OPEN_FILE, 1},
    {{'n'}, use_shortcut, MSG_KEY_NEW, MSG_HINT_NEW, 1},
    {{K_TAB}, next_section, MSG_KEY_SECTION, MSG_HINT_SECTION, 1},
    {{K_LEFT, K_RIGHT}, change_seed, MSG_KEY_SEED, MSG_NONE, 0},
    {{K_ESCAPE}, app_back, MSG_KEY_BACK, MSG_NONE, 0},
    {{0}, NULL, MSG_NONE, MSG_NONE, 0},
};

const struct screen start_screen = {
    .draw = menu_draw, .bindings = {keys, global_keys}, .point = point};
