// For each rule, scene and state on standard input, prints the result on one line. Exits with 1 if any holds an error.
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "json-writer.h"
#include "tokens.h"

int main() {
  using namespace lamplighter;
#ifdef _WIN32
  _setmode(_fileno(stdin), _O_BINARY);
#endif
  int status = 0;
  TokenReader read(stdin);
  while (!read.atEnd()) {
    Rule rule;
    Scene scene;
    State state;
    read(rule, scene, state);
    if (read.failed()) {
      std::fputs("The run-time core's input is cut short.\n", stderr);
      return 70;
    }
    const Result result = Evaluator(scene).evaluate(rule, state);
    JsonWriter(stdout).write(result);
    std::fputc('\n', stdout);
    for (const Diagnostic& diagnostic : result.diagnostics) {
      if (diagnostic.severity == Severity::Error) status = 1;
    }
  }
  return status;
}
