package quantity

import (
	"errors"
	"strings"
	"testing"
)

var readings = map[string]string{
	"3": "3", "−2/3": "-2/3", "1.500": "3/2", "3km": "3 km", "3 km.": "3 km", "2.5e3 m": "2500 m", "3eV": "3 eV", "50 km/h": "50 km/h",
	"£3": "3 £", "-£3": "-3 £", "€-3": "-3 €", "3,50 €": "7/2 €", `\$5`: "5 $", "$5": "5 $", "USD 5": "5 USD", "£2m": "2 £ m",
	"$3$": "3", "$-3$": "-3", "$3$ km": "3 km", `$3\,\mathrm{km}$`: "3 km", `$3\text{ km}$`: "3 km", "3~km": "3 km", `$30^\circ$`: "30 °",
	`$\frac{1}{2}$`: "1/2", `$-\tfrac12$`: "-1/2", `$1\frac{1}{2}$`: "3/2", "-2½ h": "-5/2 h", `$5\%$`: "5 %", `$4\,\Omega$`: "4 Ω",
	"1,5": "3/2", "$1{,}5$": "3/2", "0,125": "1/8", "1,234,567": "1234567", "1,234.5": "2469/2", "1.234,5": "2469/2",
	"1 000": "1000", `$1\,000$`: "1000", "1'000": "1000",

	"1,500": "fault", "1,2,3": "fault", "1/0": "fault", "2h30": "fault", "3-4": "fault", "~3": "fault", "(3)": "fault", "w=3": "fault",
	`$\sqrt{2}$`: "fault", `$\infty$`: "fault", `$\pi/2$`: "fault", "1:30": "fault", "3 4": "fault",

	"e_1": "label", "$e_1$": "label", "e1": "label", "A1": "label", "x": "label", "$n-1$": "label", "2nd": "label", "": "label",
	`$\pi_1$`: "label", "info": "label", "+": "label",
}

func TestRead(t *testing.T) {
	for text, want := range readings {
		got := "fault"
		switch q, err := Read(text); {
		case err == nil:
			got = strings.TrimSpace(q.Value.RatString() + " " + q.Unit)
		case errors.Is(err, ErrLabel):
			got = "label"
		}
		if got != want {
			t.Errorf("%s is read as %s, want %s", text, got, want)
		}
	}
}

func TestSeriesMustAgree(t *testing.T) {
	for texts, agree := range map[string]bool{
		"3km|4 km|0": true, "1 mile|2 miles": true, "€3|4€": true, "1,5|2.5": true, "1.500|2.5": true,
		"3km|400m": false, "3km|4": false, "4|3km": false, "3m|4ms": false, "£3|€3": false, "1,5|1.500": false,
	} {
		var series Series
		var faults error
		for text := range strings.SplitSeq(texts, "|") {
			_, err := series.Read(text)
			faults = errors.Join(faults, err)
		}
		if (faults == nil) != agree {
			t.Errorf("%s: got %v", texts, faults)
		}
	}
}

func FuzzRead(f *testing.F) {
	for text := range readings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		q, err := Read(text)
		if err == nil && q.Value == nil {
			t.Errorf("%q has neither a value nor an error", text)
		}
		if _, err := Read("7" + text); errors.Is(err, ErrLabel) && !ordinal().MatchString(withoutTeX("7"+text)) {
			t.Errorf("7%s is taken for a label", text)
		}
	})
}
