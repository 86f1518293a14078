# make bench   measures the speed targets, and fails if one is missed
#   MAPS=FOLDER   take maps and queries from the Moving AI files there, and not from the generator
#   SAMPLE=N      check N published costs of each scenario, and not all
#   PUZZLES=FILE  Korf's 100 boards, as a list that 'astar bench' reads
#   ONLY=PART     one of: experiments, puzzles, screen, tree, scaling, python, boost, published

.PHONY: bench

BENCH := $(BUILD)/tests/bench/bench
BENCH_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard tests/bench/*.c)))

bench: libraries
	@echo '#include <boost/graph/astar_search.hpp>' | \
	    $(CXX) $(SYSTEM_CPPFLAGS) -x c++ -E - >/dev/null 2>&1 || \
	    { echo "A C++ compiler or Boost Graph is missing: run 'make setup bench'." >&2; exit 1; }
	@$(IN_PARALLEL) $(BUILD)/astar $(BENCH)
	@$(BENCH) $(BUILD)/astar $(BUILD)/tests/bench '$(MAPS)' '$(SAMPLE)' '$(ONLY)' '$(PUZZLES)'

$(BUILD)/tests/bench/boost.o: tests/bench/boost.cpp tests/bench/boost.h src/search/astar.h
	@mkdir -p $(@D)
	@echo "$(CXX) $<"
	@$(CXX) -std=c++17 -Isrc $(SYSTEM_CPPFLAGS) -O3 -DNDEBUG -c -o $@ $<

$(BENCH): $(BENCH_OBJECTS) $(BUILD)/tests/bench/boost.o $(BUILD)/core.a
	@$(CXX) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

-include $(BENCH_OBJECTS:.o=.d)
