#include "process/python.h"

#include "base/file.h"
#include "text/number.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum {
    /* The helper keeps its own limits. These are for code that no signal handler can interrupt. */
    PATIENCE = 5,
    SLACK_SECONDS = 60
};

/* Each module follows a form feed and its name. */
static const char modules[] = {
#include "helper.inc"
    0};

/* Reads the modules, and lets `import` find them. The user's folder must not hide the library. */
static const char loader[] =
    "import sys\n"
    "if sys.path[:1] == ['']: del sys.path[0]\n"
    "import importlib.machinery\n"
    "if sys.version_info < (3, 9): sys.exit('Python 3.9 or later is needed')\n"
    "text = b''\n"
    "while text[-1:] != b'\\0': text += sys.stdin.buffer.read1() or sys.exit()\n"
    "parts = (part.split('\\n', 1) for part in text[:-1].decode().split('\\f')[1:])\n"
    "sources = {('astar_helper.' + n).replace('.__init__', ''): s for n, s in parts}\n"
    "class Loader:\n"
    "    def find_spec(name, *_):\n"
    "        if name in sources:\n"
    "            return importlib.machinery.ModuleSpec(name, Loader, is_package=True)\n"
    "    def create_module(spec): pass\n"
    "    def exec_module(module):\n"
    "        module.__package__ = 'astar_helper'\n"
    "        exec(compile(sources[module.__name__], module.__name__, 'exec'), vars(module))\n"
    "sys.meta_path.insert(0, Loader)\n"
    "import astar_helper.serving\n"
    "astar_helper.serving.main(*sys.argv[1:])\n";

static const struct {
    const char *kind;
    enum message message;
    bool needs_glue;
} troubles[] = {
    {"raises", MSG_PYTHON_RAISES, false},         {"module", MSG_PYTHON_MODULE, false},
    {"input", MSG_PYTHON_INPUT, false},           {"window", MSG_PYTHON_WINDOW, false},
    {"hangs", MSG_PYTHON_HANGS, false},           {"floods", MSG_PYTHON_FLOODS, false},
    {"several", MSG_PYTHON_SEVERAL, false},       {"no-such-function", MSG_PYTHON_NOT_CALLED, true},
    {"no-search", MSG_PYTHON_NO_SEARCH, true},    {"no-map", MSG_PYTHON_NO_MAP, true},
    {"no-ends", MSG_PYTHON_NO_ENDS, true},        {"no-answer", MSG_PYTHON_NO_ANSWER, true},
    {"unreached", MSG_PYTHON_UNREACHED, true},    {"choose", MSG_PYTHON_CHOOSE, false},
    {"too-large", MSG_PYTHON_TOO_LARGE, false},   {"no-goal", MSG_PYTHON_NO_GOAL, false},
    {"bad-number", MSG_PYTHON_BAD_NUMBER, false}, {"differs", MSG_PYTHON_DIFFERS, true},
    {"own-costs", MSG_PYTHON_OWN_COSTS, false},   {"part-path", MSG_PYTHON_PART_PATH, false},
};

bool python_is_file_name(const char *name) {
    const char *ending = strrchr(name, '.');
    return ending != NULL && strcasecmp(ending, ".py") == 0;
}

static struct sentence fact_in(const char *reply, const char *name) {
    struct sentence fact = {""};
    size_t length = strlen(name);
    for (const char *line = reply; *line != '\0' && *line != '\n';) {
        size_t end = strcspn(line, "\n");
        if (strncmp(line, name, length) == 0 && strncmp(line + length, ": ", 2) == 0) {
            snprintf(fact.text, sizeof fact.text, "%.*s", (int)(end - length - 2),
                     line + length + 2);
        }
        line += end + (line[end] != '\0');
    }
    return fact;
}

struct sentence python_fact(const struct python *python, const char *name) {
    return fact_in(buffer_text(&python->reply), name);
}

bool python_says(const struct python *python, const char *name, const char *value) {
    return strcmp(python_fact(python, name).text, value) == 0;
}

const char *python_body(const struct python *python) {
    const char *gap = strstr(buffer_text(&python->reply), "\n\n");
    return gap != NULL ? gap + 2 : "";
}

static bool check_reply(struct python *python, struct diagnostic *error) {
    const char *path = python->path;
    struct sentence kind = python_fact(python, "trouble");
    uint64_t line = 0;
    number_parse_count(python_fact(python, "line").text, &line);
    for (size_t i = 0; i < COUNT_OF(troubles); i++) {
        if (strcmp(kind.text, troubles[i].kind) == 0) {
            python->needs_glue = troubles[i].needs_glue;
            return FAIL(error, ((struct place){path, line}), troubles[i].message,
                        {"detail", python_fact(python, "detail").text});
        }
    }
    return kind.text[0] == '\0' ||
           FAIL(error, ((struct place){path, 0}), MSG_PYTHON_ENDED, {"detail", kind.text});
}

bool python_ask(struct python *python, const char *request, struct diagnostic *error) {
    const char *path = python->path;
    struct process reply =
        conversation_ask(&python->helper, request, PATIENCE * python->seconds + SLACK_SECONDS);
    ARRAY_FREE(&python->reply);
    python->reply = reply.output;
    buffer_truncate(&reply.errors, reply.errors.count - (reply.errors.count > 0));
    const char *last_line = strrchr(buffer_text(&reply.errors), '\n');
    const char *detail = last_line != NULL ? last_line + 1 : buffer_text(&reply.errors);
    if (detail[0] == '\0' && reply.end == PROCESS_SIGNALED) {
        detail = strsignal(reply.code);
    }
    bool has_replied = reply.end == PROCESS_REPLIED ||
                       FAIL(error, ((struct place){path, 0}),
                            reply.end == PROCESS_TIMED_OUT ? MSG_PYTHON_HANGS : MSG_PYTHON_ENDED,
                            {"detail", detail[0] != '\0' ? detail : "exit"});
    ARRAY_FREE(&reply.errors);
    return has_replied && check_reply(python, error);
}

bool python_open(struct python *python, const char *path, double seconds, const char *request,
                 struct diagnostic *error) {
    *python = (struct python){.path = path, .seconds = seconds};
    if (access(path, R_OK) != 0 || !file_is_regular(path)) {
        return FAIL(error, ((struct place){path, 0}), MSG_PYTHON_NO_FILE, NO_FILLS);
    }
    /* So that a set of names is gone through in the same order each time. */
    setenv("PYTHONHASHSEED", "0", 1);
    struct number limit = number_exact((astar_cost)(seconds * ASTAR_UNIT));
    char *command[] = {"python3", "-c", (char *)loader, (char *)path, limit.text, NULL};
    conversation_open(command, &python->helper);
    if (!python_ask(python, modules, error)) {
        return python->helper.failure != 0 && FAIL(error, NOWHERE, MSG_PYTHON_MISSING,
                                                   {"reason", strerror(python->helper.failure)});
    }
    return python_ask(python, request, error);
}

void python_close(struct python *python) {
    conversation_close(&python->helper);
    ARRAY_FREE(&python->reply);
}

struct process python_run(struct python *python, const char *request, double seconds) {
    struct buffer text = {0};
    buffer_format(&text, "%s\n%s", number_exact((astar_cost)(seconds * ASTAR_UNIT)).text, request);
    struct process run =
        conversation_ask(&python->helper, buffer_text(&text), PATIENCE * seconds + SLACK_SECONDS);
    ARRAY_FREE(&text);
    if (run.end == PROCESS_REPLIED) {
        struct sentence status = fact_in(buffer_text(&run.output), "status");
        run.end = strcmp(status.text, "hangs") == 0    ? PROCESS_TIMED_OUT
                  : strcmp(status.text, "floods") == 0 ? PROCESS_FLOODED
                                                       : PROCESS_EXITED;
        run.code = strcmp(status.text, "ended") != 0;
    }
    return run;
}
