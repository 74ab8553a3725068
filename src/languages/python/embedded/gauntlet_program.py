"""gauntlet_program.py FILE FOLDER [ARGUMENT...]: runs a whole program, and reports the error that
ends it. It may start once for each case, so it imports nothing more until there is an error."""

import os
import sys


def main():
    # type: () -> None
    path, folder = sys.argv[1:3]
    our_search_path = sys.path[:]
    sys.argv, sys.path[0] = [path] + sys.argv[3:], folder
    sys.dont_write_bytecode = True
    # Python 2 empties a module that nothing refers to.
    sys.modules["gauntlet_program"] = sys.modules["__main__"]
    program = sys.modules["__main__"] = type(sys)("__main__")
    program.__file__ = path
    try:
        with open(path, "rb") as file:
            source = file.read()
        code = compile(source, path, "exec", 0, True)
        if os.environ.get("GAUNTLET_TRACE"):
            sys.path.append(our_search_path[0])
            from gauntlet_tracing import trace_of, with_branches_noted

            code = compile(with_branches_noted(source, path), path, "exec", 0, True)
            sys.stderr.write("\n".join(trace_of(path, lambda: eval(code, vars(program)))) + "\n")
        elif os.environ.get("GAUNTLET_REPEAT"):
            sys.path.append(our_search_path[0])
            from gauntlet_repeater import repeat

            repeat(code, program, folder)
        else:
            exec(code, vars(program))
    except Exception:
        sys.path = our_search_path
        import json
        from gauntlet_errors import describe_error

        os.write(4, (json.dumps(describe_error(path)) + "\n").encode())
        sys.exit(1)


main()
