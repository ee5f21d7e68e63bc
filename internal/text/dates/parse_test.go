package dates

import (
	"errors"
	"strings"
	"testing"
	"time"
)

const (
	ambiguous = "ambiguous"
	noDate    = "no date"
)

func outcome(date string, err error) string {
	switch {
	case errors.Is(err, ErrAmbiguous):
		return ambiguous
	case errors.Is(err, ErrNoDate):
		return noDate
	}
	return date
}

// stamps lists spellings by what they mean, as fields and as lines alike.
// A prefix such as "fr|" names the language.
var stamps = map[string][]string{
	"2024-03-05": {
		"2024-03-05", " 2024/3/5 ", "2024.03.05", "2024. 03. 05.", "2024-03-05 00:00:00", "2024-03-05Z", "2024-03-05+01:00",
		"March 5, 2024", "MARCH 5TH, 2024", "march 5 2024", "Mar. 5, 2024", "Tuesday, the 5th of March, 2024", "March fifth, 2024",
		"5-Mar-24", "05MAR2024", "5 Mar '24", "Mar 5, '24", "Mar-05-24", "2024-Mar-05", "2024 March 5", "05/Mar/2024",
		"Published: 5 March 2024", "**Posted on March 5, 2024**", "(March 5, 2024)", "Published 5 March 2024 | Updated 7 March 2024",
		"5 March 2024 10:15 IST", "5 March 2024 10:15 XYZT", "２０２４－０３－０５",
		"fr|05/03/2024", "fr|5/3/24", "cs|5. 3. 2024", "de|05.03.2024", "zh|24/03/05",
		"mardi 5 mars 2024", "Publié le 05/03/2024", "martes, 5 de marzo del 2024", "mar., 5 mar. 2024", "marţi, 5 martie 2024",
		"Úterý 5. března 2024", "5. brezna 2024", "ΤΡΙΤΗ 5 ΜΑΡΤΙΟΥ 2024", "5η Μαρτίου 2024",
		"יום שלישי, ה-5 במרץ 2024", "שלישי, החמישי למרץ, 2024", "الثلاثاء، ٥ آذار ٢٠٢٤", "5 مارس/آذار 2024 م", "मंगलवार\u200b,मार्च ५,२०२४",
		"2024年3月5日 星期二", "二〇二四年三月五日", "2024年03月05日(火)", "2024년 3월 5일", "5 มีนาคม พ.ศ. 2567",
		"Dienstag, 5. März 2024", "5 марта 2024 г.", "5 de março de 2024", "2024. március 5.", "5 Mart 2024 Salı", "fr|March 5, 2024",
	},
	"2024-03-25": {"25/03/2024", "3/25/2024", "fr|3/25/2024", "25.3.24", "March twenty-fifth, 2024"},
	"2024-05-05": {"05/05/2024"},
	"2024-07-05": {"5 جويلية 2024", "5 يوليوز 2024", "5 تموز 2024"},
	"2024-11-05": {"pl|5 listopada 2024", "5. listopadu 2024"},
	"1998-10-17": {"10/17/98", "98-10-17", "Oct. 17, 1998"},
	"2024-03-05T10:15:00Z": {
		"2024-03-05T10:15:00Z", "2024-03-05t10:15:00.123456789012z", "20240305T101500Z", "20240305T1015Z",
		"Tue, 05 Mar 2024 10:15:00 GMT", "Tuesday, 05-Mar-24 10:15:00 UT", "Tue Mar 05 10:15:00 +0000 2024",
		"2024-03-05 10:15:00 +0000 UTC",
		"Tue 5 Mar 2024 10.15 GMT", "March 5, 2024 -- Updated 1015 GMT (1815 HKT)",
	},
	"2024-03-05T10:15:00-00:00": {
		"2024-03-05 10:15", "2024-03-05_10-15-00", "2024:03:05 10:15:00", "Tue Mar  5 10:15:00 2024", "05MAR2024:10:15:00", "5-MAR-2024 10:15:00.79",
		"March 5, 2024 at 10:15\u202fa.m.", "10:15 AM, 5 March 2024", "Publié le 5 mars 2024 à 10h15", "5 de marzo de 2024, 10.15 h", "2024年3月5日10时15分", "5. März 2024, 10:15 Uhr",
	},
	"2024-03-05T15:20:00-00:00": {"March 5, 2024 3:20PM", "2024年3月5日 下午3:20", "5 Μαρτίου 2024, 3:20 μ.μ.", "5 مارس 2024 3:20 م"},
	"2024-03-05T00:20:00-00:00": {"March 5, 2024 12:20 am"},
	"2024-03-05T23:30:00-05:00": {"2024-03-05T23:30:00-05:00", "2024-03-05 23:30-05", "Tue, 5 Mar 2024 23:30 EST", "5 Mar 2024 23:30:00 -0500 (EST)", "March 5, 2024, 11:30 p.m. ET", "fr|5 mars 2024 23:30 EST", "5 March 2024 23:30 UTC−5"},
	"2024-03-10T23:30:00-04:00": {"March 10, 2024 11:30 PM ET", "Sun Mar 10 23:30:00 EDT 2024"},
	"1998-10-17T12:34:00-04:00": {"10-17-98 1234EDT"},
	"2024-03-05T10:15:00+01:00": {"Tue Mar 05 2024 10:15:00 GMT+0100 (Central European Standard Time)", "2024-03-05T10:15+01:00[Europe/Paris]", "05/Mar/2024:10:15:00 +0100", "5 March 2024 10:15 (CET)"},
	"2024-03-05T10:15:00+05:30": {"hi|5 मार्च 2024 10:15 IST", "2024-03-05 10:15 +05:30"},
	ambiguous:                   {"05/03/2024", "en|05/03/2024", "en|5.3.24", "zh|05/03/2024", "Updated 05/03/2024 10:15"},
	noDate: {
		"", "n/a", "2024", "March 2024", "March 5", "30 February 2024", "2023-02-29", "2024-13-01", "31/31/2024", "2024-03-05 25:00",
		"0000-00-00", "5 listopada 2024", "Floods of 5 March 2024", "March 5, 2024 was wet", "March 5-7, 2024", "10:15", "192.168.1.1", "555-123-4567",
		"5 March 2024 $3", "March April 5 2024", strings.Repeat("1 ", 500),
	},
}

func cutLanguage(spelling string) (language, text string) {
	if language, text, ok := strings.Cut(spelling, "|"); ok && len(language) <= 5 {
		return language, text
	}
	return "", spelling
}

func TestParsesSpellings(t *testing.T) {
	for want, spellings := range stamps {
		for _, spelling := range spellings {
			language, text := cutLanguage(spelling)
			field, line := outcome(ParseField(text, language, Unknown)), outcome(ParseLine(text, language, Unknown))
			if field != want || line != want {
				t.Errorf("%q is %s as a field and %s as a line, want %s", spelling, field, line, want)
			}
		}
	}
}

func TestNumbersAreDatesOnlyInFields(t *testing.T) {
	// date -u -d 2024-03-05T10:15Z +%s gives the Unix time, and serial day 45292 is 1 January 2024.
	for text, want := range map[string]string{
		"20240305": "2024-03-05", "20240305101500": "2024-03-05T10:15:00-00:00", "202403051015": "2024-03-05T10:15:00-00:00",
		"1709633700": "2024-03-05T10:15:00Z", "1709633700.25": "2024-03-05T10:15:00Z", "1709633700000": "2024-03-05T10:15:00Z",
		"1709633700000000000": "2024-03-05T10:15:00Z", "45356": "2024-03-05", "45356.0": "2024-03-05", "45356,75": "2024-03-05T18:00:00-00:00",
		"2024 03 05": "2024-03-05", "March 5 24": "2024-03-05", "12345": noDate, "20241305": noDate, "-45356": noDate, "0000000000": noDate,
	} {
		if got := outcome(ParseField(text, "", Unknown)); got != want {
			t.Errorf("the field %q is %s, want %s", text, got, want)
		}
		if got := outcome(ParseLine(text, "", Unknown)); got != noDate {
			t.Errorf("the line %q is %s", text, got)
		}
	}
}

func TestOrder(t *testing.T) {
	if got := outcome(ParseField("05/03/2024", "fr", MonthFirst)); got != "2024-05-03" {
		t.Errorf("the order given must beat the language's; got %s", got)
	}
	for value, want := range map[string]Order{
		"25/03/2024": DayFirst, "Mon 3-25-24 10:15": MonthFirst, "05/03/2024": Unknown, "2024-03-25": Unknown, "25 March 2024": Unknown, "31/31/2024": Unknown,
	} {
		if got := OrderOf(value); got != want {
			t.Errorf("%q shows order %d, want %d", value, got, want)
		}
	}
}

func TestFromName(t *testing.T) {
	for want, names := range map[string][]string{
		"1998-10-17": {"APW19981017.0151", "AFP_ENG_19981017.0001", "AP981017-0001", "WSJ981017-0001", "LA101798-0001", "2001-01-01/x19981017.txt"},
		"2024-03-05": {"z-2024-03-05.txt", "2024_03_05_flood.md", "news/2024/03/05/flood.html", "flood 5th March 2024.txt", "March-5-2024.txt", "2024/mar/05/flood", "page20240305101500.html", "07-2024-03-05.txt", "12-03-2024-03-05.txt"},
		"2024-03-25": {"25.03.2024.txt", "03-25-2024.txt"},
		"":           {"M0001.english", "05-03-2024.txt", "2024-13-05.txt", "id-120240305.txt", "9fa20240305be1.txt", "report-2024.txt", "2024/3/5-dead-in-flood.txt", "budget-2024-3.mp3", "2024/03/12-dead.txt"},
	} {
		for _, name := range names {
			if got, ok := FromName(name); got != want || ok != (want != "") {
				t.Errorf("%q gives %q, want %q", name, got, want)
			}
		}
	}
}

func FuzzDateLines(f *testing.F) {
	for _, spellings := range stamps {
		for _, spelling := range spellings {
			language, text := cutLanguage(spelling)
			f.Add(text, language, uint8(0))
		}
	}
	f.Fuzz(func(t *testing.T, text, language string, n uint8) {
		order := Order(n % 3)
		field, _ := ParseField(text, language, order)
		line, _ := ParseLine(text, language, order)
		name, _ := FromName(text)
		if OrderOf(text) > MonthFirst {
			t.Fatalf("the order is %d", OrderOf(text))
		}
		for _, date := range []string{field, line, name} {
			_, notDay := time.Parse(time.DateOnly, date)
			_, notTime := time.Parse(time.RFC3339, date)
			again, _ := ParseField(date, "", Unknown)
			if date != "" && (notDay != nil && notTime != nil || again != date) {
				t.Fatalf("%q is no date, or reads back as %q", date, again)
			}
		}
	})
}
