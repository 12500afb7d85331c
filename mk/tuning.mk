# With gcc 11 or later, the release build of the review library is guided by a profile and optimised as a whole:
# it is compiled with counters into build/counting/, trained, and compiled again. `make TUNED=no` leaves that out.
ifeq ($(TUNED),yes)
# gcc knows a static function by the name of its object, so both compilations claim the same one.
AS_COUNTED = -dumpbase build/counting/objects/$*
LIBRARY_HEADERS := $(shell find base parsers rules -name '*.h' -o -name '*.def')
TRAINED := build/counting/trained

$(TRAINED): $(REVIEW_SOURCES) $(wildcard tools/training/*) $(LIBRARY_HEADERS) $(GENERATED_HEADERS)
	@$(MAKE) build/counting/sqlreview VARIANT=counting
	@echo "  train build/counting/sqlreview"
	@find build/counting -name '*.gcda' -delete
	@tools/training/train.sh build/counting/sqlreview
	@touch $@

# An object that has not changed keeps the counts that it was compiled with. Code that the training never reaches is
# still optimised for speed.
$(REVIEW_OBJECTS): | $(TRAINED)
$(REVIEW_OBJECTS): private FLAGS_release += -flto -fvisibility=hidden $(AS_COUNTED) \
	-fprofile-use -fprofile-partial-training -Wno-error=missing-profile \
	--param max-inline-insns-auto=120 --param max-inline-insns-single=300 --param inline-min-speedup=10

# One ordinary object, so that no program or test that links it is optimised over again.
# Warnings at this stage are about paths that inlining has made up.
$(OUT)/review.o: $(REVIEW_OBJECTS)
	@echo "  optimise $@"
	@$(CC) $(FLAGS_release) $(CFLAGS) -w -r -flto=$(JOBS) -flinker-output=nolto-rel $^ -o $@
endif

# Each object needs its file of counts, also one that the command line has no use for.
ifeq ($(VARIANT),counting)
$(OUT)/review.o: $(REVIEW_OBJECTS)
	@$(CC) -r $^ -o $@
endif
