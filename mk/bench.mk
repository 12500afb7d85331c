# make bench [BENCH_SQL=folder of real PostgreSQL files] [BENCH_TSQL=a real T-SQL file]
#            [BENCH_ONLY=part of a row's name] [BENCH_TURNS=n]
# A whole run ends with the extreme SQL that the manual promises. BENCH_ONLY=limits runs all such shapes, and no row.
BENCH := $(OUT)/bench
BENCH_TURNS ?= 7

$(BENCH)/time-process: $(call objects_of,tests/bench/time_process.c)
	@mkdir -p $(@D)
	@$(LINK) $^ -o $@

$(BENCH)/time-parser: $(call objects_of,tests/bench/time_parser.c) $(REVIEW_LIBRARY)
	@mkdir -p $(@D)
	@$(LINK) $^ $(REVIEW_LIBS) -lpg_query -o $@

$(BENCH)/node_modules/.package-lock.json: tests/bench/package.json tests/bench/package-lock.json
	@mkdir -p $(BENCH)
	@cp $^ $(BENCH)
	@echo "Installing Squawk into $(BENCH)"
	@cd $(BENCH) && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error

bench-all: all $(BENCH)/time-process $(BENCH)/time-parser $(BENCH)/node_modules/.package-lock.json
ifeq ($(BENCH_ONLY),limits)
	@node tests/bench/limits.mjs --build $(OUT) --all
else
	@node tests/bench/run.mjs --build $(OUT) --turns $(BENCH_TURNS) --only "$(BENCH_ONLY)" --real "$(BENCH_SQL)" \
		--tsql "$(BENCH_TSQL)"
	$(if $(BENCH_ONLY),,@echo; node tests/bench/limits.mjs --build $(OUT))
endif
