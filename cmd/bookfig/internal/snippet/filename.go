package snippet

import "strings"

// unfitForTeX lists the characters that \includegraphics cannot take in a file's name.
const unfitForTeX = "{}\\\"\n"

// harmless spells the characters that TeX would act on in a file's name. The empty \detokenize keeps a space that follows.
var harmless = strings.NewReplacer(
	"%", `\csname c_percent_str\endcsname\detokenize{}`,
	"#", `\csname c_hash_str\endcsname\detokenize{}`,
)

// texFileName returns a name as \includegraphics must be given it.
func texFileName(name string) string { return harmless.Replace(name) }
