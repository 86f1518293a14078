# make fuzz [TARGETS='lesson json'] [FUZZ_SECONDS=300]   libFuzzer on each reader, one after another

.PHONY: fuzz

FUZZED := build/fuzz
FUZZ_CC ?= clang
FUZZ_SECONDS ?= 300
TARGETS ?= grid graph movingai maze matrix edges adjacency python json dot puzzle notebook markdown \
           content scenario puzzle-list h-table positions lesson statements answer reply roster formula
FUZZ_OBJECTS := $(patsubst %,$(BUILD)/tests/fuzz/%.o,targets lesson reply roster formula promises)

fuzz: libraries
	@$(IN_PARALLEL) BUILD=$(FUZZED) CC='$(FUZZ_CC)' \
	    CFLAGS='-O1 -g -fsanitize=fuzzer-no-link $(SANITIZERS)' $(FUZZED)/fuzzer
	@status=0; for target in $(TARGETS); do \
	    sh tests/fuzz/run.sh $(FUZZED) $(FUZZ_SECONDS) $$target || status=1; done; exit $$status

$(BUILD)/fuzzer: $(BUILD)/tests/fuzz/main.o $(FUZZ_OBJECTS) $(BUILD)/core.a
	@$(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^ $(LIBS)

# make test replays the seeds, which include every finding, and needs no clang.
$(BUILD)/tests/unit/fuzz_seeds: $(FUZZ_OBJECTS)

-include $(FUZZ_OBJECTS:.o=.d) $(BUILD)/tests/fuzz/main.d
