# Reads lines of "links MODULE MODULE", "includes FILE HEADER" and "symbol FILE NAME TYPE".

BEGIN {
    # From the top. Each row of src/app uses only itself and those after it.
    rows = split("main,cli app,events,overlay,watch transitions screens pages shell " \
                 "session input profile platform", row_list, " ")
    for (r = 1; r <= rows; r++)
        for (n = split(row_list[r], names, ","); n > 0; n--)
            rank[names[n]] = r
}

function breach(text) {
    if (!(text in told))
        print text
    told[text] = failed = 1
}

function part(path, n,    parts) {
    split(path, parts, /[\/.]/)
    return parts[n]
}

function hold_rows(file, verb, used) {
    if (!(part(file, 3) in rank))
        breach(file " is in none of app's rows")
    else if (part(used, 3) in rank && rank[part(used, 3)] < rank[part(file, 3)])
        breach(file " " verb " " used ", which is in a row above it")
}

# Warshall's transitive closure.
function close_over(nodes, edges,    a, b, via) {
    for (via in nodes)
        for (a in nodes)
            if ((a, via) in edges)
                for (b in nodes)
                    if ((via, b) in edges)
                        edges[a, b] = 1
}

$1 == "links" { modules[$2]; may_use[$2, $2] = may_use[$2, $3] = 1 }
$1 == "includes" { includer[++includes] = $2; included[includes] = $3 }
$1 == "symbol" && $4 == "U" { caller[++calls] = $2; called[calls] = $3 }
$1 == "symbol" && $4 ~ /[TDRB]/ { files[$2]; home[$3] = $2 }

END {
    if (includes == 0 || calls == 0)
        breach("found no includes or no calls to check")
    close_over(modules, may_use)
    for (i = 1; i <= includes; i++) {
        file = includer[i]
        header = included[i]
        module = part(file, file ~ /^src/ ? 2 : 3)
        if (header ~ /^cinderhold\//) {
            if (!((module, part(header, 2)) in may_use))
                breach(file " includes " header ", but " module " does not link " part(header, 2))
        } else if (header ~ /\.\.\//) {
            breach(file " includes " header ", by a path that climbs")
        } else if (file ~ /^src\/app\//) {
            hold_rows(file, "includes", "src/app/" header)
        }
    }
    for (i = 1; i <= calls; i++) {
        if (!(called[i] in home))
            continue
        reaches[caller[i], home[called[i]]] = 1
        if (caller[i] ~ /^src\/app\// && home[called[i]] ~ /^src\/app\//)
            hold_rows(caller[i], "uses " called[i] " of", home[called[i]])
    }
    close_over(files, reaches)
    for (file in files) {
        circle = ""
        size = 0
        for (other in files) {
            if (!(other in placed) && (file, other) in reaches && (other, file) in reaches) {
                circle = circle " " other
                placed[other] = ++size
            }
        }
        if (size > 2)
            breach(size " files call each other in a circle:" circle)
    }
    exit failed
}
