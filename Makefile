# make                      build target/bin/ail, and all else that is installed
# make install [PREFIX=/usr/local] [DESTDIR=folder]
# make uninstall [PREFIX=/usr/local] [DESTDIR=folder]
# make dist                 pack an archive that needs no Java, in target/dist
# make run [FILE=a.ail]     build and run a program
# make check [ONLY=text]    run the tests, or those with the text in their path or class name
# make check-targets [TARGET=name] [ONLY=text]
#                           run the test programs on every target, with tcc, and with no built-ins
# make check-analysers      put the examples' C through gcc -fanalyzer, clang --analyze and cppcheck
# make check-oracle [ONLY=text]
#                           hold the test programs to the oracle, however long they run
# make fuzz [FOR=seconds] [SEED=n] [KIND=generated|unbuilt|ownership|tokens]
#                           give the compiler random programs, and print what breaks it
# make mutation-score [CLASSES=glob]
#                           see how many of PIT's changes to ownership, cleanup and verify fail a test
# make planted-faults       check that generated programs catch faults put into the compiler
# make bench [ONLY=text] [RUNS=n] [CHART=a.svg]
#                           time the programs of test-suite/bench, and the compiler, beside their peers
# make bench-editor         time the language server's diagnostics after edits
# make size                 print the sizes of Ail's code beside those of C
# make scaling [ONLY=text]  print the compiler's time and memory on large programs
# make refresh-docs         rewrite the library reference, and the compiler's output in the docs
# make refresh-c            rewrite the expected C of the examples
# make lint                 check the formatting, and run Error Prone and NullAway
# make format               format the Java sources
# make clean                remove everything that was built
#
# Every path here is relative, so the project's folder may have spaces in its name.

PREFIX ?= /usr/local
FILE := examples/series_sma.ail
ONLY :=
TARGET :=
FOR := 60
SEED :=
KIND :=
CLASSES :=
RUNS := 5
CHART :=
# With true, a skipped test fails each of the checks.
NO_SKIPS := false

override JAVA_HOME := $(shell JAVA_HOME="$(JAVA_HOME)" sh src/launcher/find-jdk)
# Not every shell expands the ~ of PREFIX=~/.local.
under_home = $(HOME)$(subst ^~,,^$(PREFIX))
export INSTALL_ROOT := $(DESTDIR)$(if $(filter ~ ~/%,$(firstword $(PREFIX))),$(under_home),$(PREFIX))
export JAVA_HOME FILE ONLY TARGET CHART

# Java can name only those files that its locale can spell.
UTF8 := LC_ALL=C.UTF-8

# These expand only in recipes, so a target asks for no more than it uses.
need = $(if $(1),,$(error $(2)))
need_jdk = $(call need,$(JAVA_HOME),No JDK 21 or later found: install one or set JAVA_HOME to it)
need_maven = $(call need,$(shell command -v mvn),Maven not found: install the package maven)
LOUD_MAVEN = $(need_jdk)$(need_maven)$(UTF8) mvn --batch-mode --no-transfer-progress
MAVEN = $(LOUD_MAVEN) --quiet
JAVA = $(need_jdk)$(UTF8) "$$JAVA_HOME/bin/java"

# Folders are listed too, so that removing a file counts as a change.
SOURCES := pom.xml $(shell find src/main src/packaging/java src/std templates crt) docs/diagnostics.md
SHARED := $(shell find src/share src/editors)
GRAMMAR := $(patsubst %,src/main/java/ail/%.java,cli/Command cli/Flag cli/Operand cli/Grammar source/Code) \
    src/packaging/java/packaging/ShellHelp.java crt/targets/index
TEST_SOURCES := $(shell find src/test)
TEST_CLASSPATH := target/classes:target/test-classes:target/test-lib/*

.PHONY: all run check check-targets check-analysers check-oracle fuzz planted-faults mutation-score size
.PHONY: install uninstall dist bench bench-editor scaling refresh-docs refresh-c lint format clean
.DELETE_ON_ERROR:
.NOTPARALLEL:
.SILENT:

all: target/bin/ail target/shell-help.stamp

install: all
	sh src/packaging/install "$$INSTALL_ROOT"
	printf 'Installed %s/bin/ail\n' "$$INSTALL_ROOT"

uninstall:
	sh src/packaging/uninstall "$$INSTALL_ROOT"

dist: all
	$(need_jdk)sh src/packaging/make-dist

run: target/bin/ail
	target/bin/ail run "$$FILE"

check: target/bin/ail target/tests.stamp
	$(JAVA) -ea -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -cp '$(TEST_CLASSPATH)' \
	    -Dail.only="$$ONLY" -Dail.noSkips=$(NO_SKIPS) ail.suite.CheckMain

# The jar comes first, so that every program also goes through the classes as they are shipped.
check-targets: target/lib/ail/ail.jar target/tests.stamp
	$(JAVA) -ea -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -cp 'target/lib/ail/ail.jar:$(TEST_CLASSPATH)' \
	    -Dail.only="$$ONLY" -Dail.target="$$TARGET" -Dail.noSkips=$(NO_SKIPS) ail.suite.TargetsMain

check-analysers: target/bin/ail target/tests.stamp
	$(JAVA) -ea -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -cp '$(TEST_CLASSPATH)' \
	    -Dail.analysers=true -Dail.noSkips=$(NO_SKIPS) ail.suite.CheckMain

check-oracle: target/tests.stamp
	$(JAVA) -ea -XX:+UseParallelGC -cp '$(TEST_CLASSPATH)' -Dail.thorough=true \
	    ail.suite.SuiteMain --quick "$$ONLY"

fuzz: target/tests.stamp
	$(JAVA) -ea -XX:+UseParallelGC -XX:-OmitStackTraceInFastThrow -cp '$(TEST_CLASSPATH)' \
	    ail.fuzz.FuzzMain --for=$(FOR) $(SEED:%=--seed=%) $(KIND:%=--kind=%)

planted-faults: target/tests.stamp
	$(JAVA) -cp '$(TEST_CLASSPATH)' ail.fuzz.PlantedFaultsMain

size: target/bin/ail target/tests.stamp
	$(JAVA) -cp '$(TEST_CLASSPATH)' ail.size.SizeTable

bench: target/bin/ail target/tests.stamp
	$(JAVA) -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -cp '$(TEST_CLASSPATH)' \
	    ail.bench.BenchMain --only "$$ONLY" --runs $(RUNS) --chart "$$CHART"

bench-editor: target/bin/ail target/tests.stamp
	$(JAVA) -cp '$(TEST_CLASSPATH)' ail.bench.EditorLatencyMain

scaling: target/bin/ail target/tests.stamp
	$(call need,$(wildcard /usr/bin/time),GNU time not found: install the package time)
	$(JAVA) -cp '$(TEST_CLASSPATH)' ail.scaling.ScalingTable "$$ONLY"

refresh-docs: target/tests.stamp
	$(JAVA) -cp '$(TEST_CLASSPATH)' ail.reference.LibraryReference
	$(JAVA) -cp '$(TEST_CLASSPATH)' ail.suite.RefreshQuotesMain

refresh-c: target/tests.stamp
	$(JAVA) -cp '$(TEST_CLASSPATH)' ail.reading.RefreshExpectedMain

# A quiet Maven would hide the text of the warnings that fail the build.
lint:
	$(LOUD_MAVEN) -Plint spotless:check test-compile

format:
	$(MAVEN) spotless:apply

clean:
	rm -rf target

# Maven never removes the copy of a resource that is gone.
target/lib/ail/ail.jar: $(SOURCES)
	$(need_jdk)$(need_maven)echo 'Building the compiler' >&2
	rm -rf target/classes/ail/std target/classes/ail/templates target/classes/ail/crt
	$(MAVEN) -Dmaven.test.skip=true package >&2
	touch $@

# The archive only makes the compiler start sooner, so the build goes on without one.
target/bin/ail: target/lib/ail/ail.jar $(wildcard src/launcher/*) src/packaging/make-archives \
    | target/share.stamp
	$(need_jdk)mkdir -p target/bin
	printf '%s\n' "$$JAVA_HOME" > target/lib/ail/jdk-home
	install -m 755 src/launcher/find-jdk target/lib/ail/find-jdk
	install -m 755 src/launcher/ail $@
	sh src/packaging/make-archives target "$$JAVA_HOME/bin/java" > target/archive.log 2>&1 || \
	    echo 'No class-data archive, so ail will start more slowly: see target/archive.log' >&2

# target/ is laid out as a prefix, so build systems and editors can use it as it is.
target/share.stamp: $(SHARED)
	rm -rf target/share/ail target/share/cmake
	mkdir -p target/share/ail
	cp -R src/share/. target/share
	cp -R src/editors target/share/ail
	touch $@

target/shell-help.stamp: pom.xml $(GRAMMAR) | target/lib/ail/ail.jar
	echo 'Writing the man pages' >&2
	rm -rf target/man target/share/man
	$(MAVEN) exec:exec@shell-help asciidoctor:process-asciidoc >&2
	touch $@

target/tests.stamp: $(SOURCES) $(TEST_SOURCES)
	echo 'Building the tests' >&2
	rm -rf target/test-lib
	$(MAVEN) test-compile dependency:copy-dependencies >&2
	touch $@
