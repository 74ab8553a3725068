gauntlet(1)

# NAME

gauntlet - find the bug in a solution, and solve three route puzzles exactly

# SYNOPSIS

*gauntlet* _command_ _puzzle_ [_argument_...] [_flag_...]

# PUZZLES

Rows, columns, spaces and moves count from 1. The answer -1 means that there is
no route; it is not an error.

*mines*
	A soldier steps north, south, east or west (N, S, E, W) only if no mine
	lies that way at any distance, or onto a square where he has stood. The
	answer is how many squares he can stand on.

*bears*
	A trainer goes right or down (R, D) from the top-left room to the
	bottom-right one, and pays each room's number in food, which he may never
	owe. The answer is the least food that he can have left.

*mario*
	An action advances one space (A) or jumps exactly J spaces (J). It may not
	end on a spike, and ending on a mushroom adds to J. The answer is the fewest
	actions to the last space.

A problem file of your own, _P_.md, can stand for the puzzle in *new*, *test*,
*gen*, *grade* and *export*. See problems.md in the documentation.

# COMMANDS

*solve* _puzzle_ [_file_...]
	Print one line for each instance: the answer, and with *--route* a space and
	a route. *--strategy* _name_ picks one of the strategies of *compare*.

*check* _puzzle_ [_file_]
	Replay the route of *--moves* _route_ or *--moves-file* _file_. Say which
	move breaks which rule, or how far the route is from the best.

*show* _puzzle_ [_file_]
	Draw the instance and its solution, in the terminal or with *-o* as SVG.
	With *--moves* or *--moves-file*, draw your route instead.

*explain* _puzzle_ [_file_]
	Write the worked solution, as Markdown, or with *-o* as a new .md, .html
	or .tex file. *--general* leaves out the instance, and needs no input.
	*--blank* gives a worksheet: the instance and an empty table.

*compare* _puzzle_ [_file_]
	Run every strategy, and print its answer, visits and time, and for mines
	its reads of the field. With *--sizes* _a_.._b_, run generated instances and
	plot the work against size.

*new* _puzzle_ _out_
	Write a starter file with the statement in it. The extension, one of .py,
	.java, .cpp, .c, .js, .rs and .go, picks the language.

*new* problem _out_.md
	Write a small problem file to edit. With *--contest*, its solutions are
	whole programs.

*import* _page_ [_code_] *-o* _out_.md
	Write a problem file from a saved or copied page. The code, a starter or an
	attempt, gives a function's signature.

*test* _P_.md
	Check a problem file: its reference, examples and mistakes.

*test* _puzzle_ _solution_... | *test* _puzzle_ -- _command_...
	Judge a file, a folder or a command on many cases. Shrink the input that it
	fails, and name the mistake. Several solutions get one row each.

*stress* _solution_ *--against* _brute_ *--generator* _gen_
	Compare two programs, with no problem file, on what _gen_ prints for a seed
	and a size.

*gen* _puzzle_
	Print instances in contest form. For a problem file, *--json* gives each
	case with its answer, and *--input* checks cases of your own.

*grade* _puzzle_ _class_ *-o* _dir_
	Score each student in a folder or zip from Canvas, Moodle or elsewhere. The
	new folder gets grades.csv, index.html and a page for each student in
	feedback/, and canvas.csv or moodle.csv to upload.

*export* _puzzle_ *-o* _dir_ | *-o* _out_.zip
	Write a problem package in the ICPC/Kattis legacy format. With *--student*,
	write starters, and a problem.md that judges from stored answers and holds no
	solution. With *--gradescope*, write an autograder that judges and scores by
	the flags given.

*completions* bash|zsh|fish
	Print a completion script.

# INPUT

A _file_ that is left out, or is -, is standard input. It may hold contest form
(a size line, then the rows), JSON, bare rows, CSV, or array literals pasted
from code or from a statement. Bare rows must make a square. What is ambiguous
is refused, with its line and column.

# FLAGS

Flags may stand anywhere, and are never abbreviated.

*--text* _text_
	Give the input in place.

*--example*
	Use a built-in instance.

*--json*
	Print one JSON object a line.

*--max-memory* _size_
	The most memory for reading and solving one instance. The default is 2G.

*--timeout* _seconds_
	The most time for solving one instance. The default is no limit.

*-h*, *--help*
	Describe the program, a command, or a command on one puzzle.

*--version*
	Print the version.

## For judging

Each command's *--help* lists those that it takes.

*--sandbox*
	Build and run under bubblewrap, with no network and none of your files.
	Without it, a solution runs with your own rights. *grade* uses it anyway.

*--no-sandbox*
	Let *grade* run the students' code with your own rights.

*--update*
	Let *grade* go on in its folder, on the recorded seed, with those who are
	new, changed or not judged. Files that it replaces go to earlier/.

*--assignment* _name_
	The column that *grade* writes in canvas.csv. The default is the problem's
	name.

*--trace*
	Show what a Python solution did on its smallest failing input.

*--repair*
	Look for a small edit or two that make every case pass. The file is not changed.

*--brief*
	Show only the input, expected and got.

*--watch*
	Judge the solution again each time that it is saved, until Ctrl-C.

*--no-sanitize*
	Do not also run C and C++ under AddressSanitizer and UBSan.

*--against* _file_
	A brute force or an accepted solution to compare with.

*--checker* _file_
	A testlib-style program that says whether an output is right.

*--cases* _folder_
	Run each X.in there against X.out or X.ans.

*--as* function|program
	How to run the file, if that is in doubt.

*--function* _name_
	The function to call, if it has another name.

*--run-with* _command_
	The interpreter or compiler.

*--time-limit* _seconds_, *--memory-limit* _size_, *--output-limit* _size_
	For one case. Time is processor time. The defaults are 2, 512M and 1M, or
	64M of output where the answer is an array or a string. A contest problem or
	a kit may state its own time and memory.

*--search* _seconds_
	Once every case has passed, look for a failure among up to 100,000 more,
	for this much processor time. The default is 3, or 0 with *--count*. A longer
	search goes on to further cases.

*--max-size* _n_
	No case larger than this.

*-j*, *--jobs* _n_
	How many processes to run at once.

*--input* _file_
	Run only these instances, and show the solution's prints. So does *--text*.

*--save* _file_
	Keep the failing input in a new file.

*--gradescope* _file_
	Write the score that *grade* would give, and the report, as Gradescope's
	results.json.

*--user* _id_
	For root, where bubblewrap cannot start: build and run the solution as this
	user. Keeping your files from that user is left to their modes.

*--scoring* cases|groups
	By default a group's points follow the share of its cases that are passed,
	less what a constant answer would pass. With groups, it is all or nothing.

*--points* _n_
	The full score, in place of 100.

## For generated instances and files

*--seed* _s_
	The same seed gives the same instances. The default is 1, but a new folder
	of grades or an autograder gets a new seed, which it records.

*--count* _k_
	How many instances.

*--size* _n_, *--shape* _name_
	What *gen* makes. *gauntlet gen --help* lists the shapes.

*-o*, *--output* _path_
	Where to write. Missing parent folders are made. *gen* writes pairs of .in
	and .ans files in this folder, *grade* its results, *export* a package,
	*explain* a document, and *show* and *compare* an SVG file, or - for
	standard output. A picture replaces an older picture, and nothing else is
	overwritten.

## For mines

*--from* _row_,_col_
	Where the soldier starts. The default is 1,1.

*--to* _row_,_col_
	Answer with the fewest steps to this square.

## For bears

*--food* _n_
	The food at the start. It wins over the file's.

## For mario

*--jump* _j_
	The first jump length. The default is 2.

*--boost* _b_
	What a mushroom adds. The default is 1.

*--start* 0|1
	Start on space 1, which is the default, or just before it.

*--overshoot*
	Let a jump that would pass the last space end on it.

# EXIT STATUS

*0*
	Done, an answer of -1 included.

*1*
	The route or a solution under test is not right, or an imported file has
	lines that need you.

*2*
	Bad usage, bad input, a failed read or write, or a solution that could not
	be judged.

*3*
	A limit was reached. The message names it.

# ENVIRONMENT

*NO_COLOR*
	Turns colour off.

*COLUMNS*
	The width to fit, in place of the terminal's.

*XDG_CACHE_HOME*
	The folder for the cache, in place of _~/.cache_.

# FILES

_~/.cache/gauntlet_
	Precompiled headers and other compiled code, which make C and C++ build
	sooner. It is filled in the background, is trimmed to 768 MiB, and may be
	deleted at any time.

# EXAMPLES

```
gauntlet solve mario --text NMMNN --route
gauntlet solve bears --food 12 rooms.csv
gauntlet check mines field.txt --moves SSN
gauntlet test coins.md fast.py --repair
gauntlet grade bears submissions.zip -o grades
```

# SEE ALSO

The pages installed under _share/doc/gauntlet_.
