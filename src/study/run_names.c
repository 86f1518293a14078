/* Telling the runs of a study apart, and saying how they differ. */
#include "runs/recording.h"
#include "study/study.h"
#include "teach/describe.h"
#include "teach/words.h"
#include "text/number.h"
#include "text/unicode.h"

struct sentence study_run_name(const struct study *study, size_t index, enum language language) {
    if (study_is_replay(study)) {
        return SAY(language, study->lineup.recordings[index]->name, NO_FILLS);
    }
    return describe_run(language, run_setup(study->race.runs[index]), &study->lineup.runs[index]);
}

/* A short name has only the values of the run's own options, the last first: it differs most. */
struct sentence study_run_label(const struct study *study, size_t index, enum language language,
                                int width) {
    struct sentence name = study_run_name(study, index, language);
    if (unicode_width(name.text) <= width || study_is_replay(study)) {
        return name;
    }
    const struct settings *own = &study->lineup.runs[index];
    name = describe_run(language, run_setup(study->race.runs[index]), NULL);
    for (size_t i = own->count; i-- > 0;) {
        const struct setting *setting = &own->items[i];
        bool is_telling = setting->option == OPTION_HEURISTIC || setting->option == OPTION_TIES ||
                          setting->option == OPTION_GOAL_TEST;
        if (setting->option != OPTION_ALGORITHM) {
            sentence_add(&name, " ");
            sentence_add(&name, is_telling ? "" : option_info(setting->option)->name);
            sentence_add(&name, is_telling ? "" : "=");
            sentence_add(&name, setting->value);
        }
    }
    return name;
}

static struct sentence describe_move(const struct study *study, size_t index, size_t step,
                                     enum language language) {
    const struct run *run = study->race.runs[index];
    struct sentence name = study_run_name(study, index, language);
    if (run_recorded_steps(run) < step) {
        return SAY(language, MSG_DIFFERENCE_ENDED, {"run", name.text});
    }
    struct astar_values taken = run_values(run, run_entry_taken_at(run, step));
    const struct entry_words *words = algorithm_words(run_setup(run)->options.algorithm)->entries;
    return SAY(language, MSG_DIFFERENCE_TOOK, {"run", name.text},
               {"node", node_name(study->problem.map, taken.node).text},
               {"name", message_text(language, words->value)}, {"f", number_shown(taken.f).text});
}

struct sentence study_difference(const struct study *study, size_t step, enum language language) {
    struct sentence moves = {""};
    for (size_t i = 0; i < study->race.count; i++) {
        sentence_add(&moves, i > 0 ? message_text(language, MSG_LIST_SEPARATOR) : "");
        sentence_add(&moves, describe_move(study, i, step, language).text);
    }
    return SAY(language, MSG_DIFFERENCE, {"step", number_count(step).text}, {"moves", moves.text});
}
