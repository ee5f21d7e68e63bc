package dates

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"msum.example/msum/internal/text/lang"
)

// wednesday is the reference day of the tables. The expected days were read off a calendar.
var wednesday = dayOf(2024, 3, 6)

const (
	lastWeek       = "2024-02-26..2024-03-03"
	nextWeek       = "2024-03-11..2024-03-17"
	nextSundayWeek = "2024-03-10..2024-03-16"
	lastYear2023   = "2023-01-01..2023-12-31"
	lastOctober    = "2023-10-01..2023-10-31"
	year1998       = "1998-01-01..1998-12-31"
	aprilRange     = "2024-04-04..2024-04-06"
)

// Each sentence has its expressions in ⟦brackets⟧, followed by their days.
var expressions = map[string][][2]string{
	"en": {
		{"The dam broke ⟦yesterday⟧ and is mended ⟦today⟧.", "2024-03-05 2024-03-06"},
		{"It rained ⟦the day before yesterday⟧.", "2024-03-04"},
		{"Talks resume ⟦next week⟧.", nextWeek},
		{"Talks failed ⟦late last week⟧.", lastWeek},
		{"Talks failed ⟦earlier this month⟧.", "2024-03-01..2024-03-31"},
		{"It flooded ⟦last year⟧.", lastYear2023},
		{"It flooded ⟦last weekend⟧.", "2024-03-02..2024-03-03"},
		{"It opens ⟦this weekend⟧.", "2024-03-09..2024-03-10"},
		{"It flooded ⟦last summer⟧.", "2023-06-01..2023-08-31"},
		{"She said on ⟦Monday⟧ that she will leave on ⟦Friday⟧.", "2024-03-04 2024-03-08"},
		{"The bridge will be opened on ⟦Monday⟧.", "2024-03-11"},
		{"She spoke ⟦Wednesday night⟧, not ⟦last Wednesday⟧.", "2024-03-06 2024-02-28"},
		{"Come ⟦next Wednesday⟧.", "2024-03-13"},
		{"It fell on ⟦Monday last week⟧.", "2024-02-26"},
		{"It fell ⟦last March⟧ and ⟦last October⟧.", "2023-03-01..2023-03-31 " + lastOctober},
		{"It closed in ⟦May⟧.", "2023-05-01..2023-05-31"},
		{"It will close in ⟦May⟧.", "2024-05-01..2024-05-31"},
		{"It closed in ⟦mid-October⟧.", lastOctober},
		{"It closed in ⟦October last year⟧.", lastOctober},
		{"It sank ⟦three days ago⟧.", "2024-03-03"},
		{"It sank ⟦twenty-one days ago⟧.", "2024-02-14"},
		{"It sank ⟦a year ago⟧.", lastYear2023},
		{"It will sail ⟦in two days⟧.", "2024-03-08"},
		{"It rained for ⟦the past three days⟧.", "2024-03-03..2024-03-06"},
		{"Built on ⟦March 4, 1998⟧, it fell on ⟦Feb. 29⟧.", "1998-03-04 2024-02-29"},
		{"It fell on ⟦Monday, 4th March⟧.", "2024-03-04"},
		{"They sat ⟦March 2⟧ and on ⟦Sun., March 3⟧.", "2024-03-02 2024-03-03"},
		{"It is on ⟦Monday, Nov. 4⟧.", "2024-11-04"},
		{"It fell on the ⟦fourth of March⟧.", "2024-03-04"},
		{"It fell on ⟦Dec. 28⟧.", "2023-12-28"},
		{"It fell on ⟦2024-03-04⟧ or ⟦25/12/2023⟧, not on 03/04/2024.", "2024-03-04 2023-12-25"},
		{"It runs ⟦April 4-6⟧.", aprilRange},
		{"It runs between ⟦4 and 6 April⟧.", aprilRange},
		{"It ran from ⟦December 30 to January 2, 1999⟧.", "1998-12-30..1999-01-02"},
		{"It was shut ⟦Friday through Sunday⟧.", "2024-03-01..2024-03-03"},
		{"It stood from ⟦1998 to 2001⟧.", "1998-01-01..2001-12-31"},
		{"In ⟦1998⟧ workers left.", year1998},
		{"It flooded in ⟦1998⟧ and ⟦2023⟧.", year1998 + " " + lastYear2023},
		{"The count rose in ⟦2023⟧ to 2100.", lastYear2023},
		{"It rained in the last two weeks of ⟦October⟧.", lastOctober},
		{"It grew in the ⟦1990s⟧.", "1990-01-01..1999-12-31"},
		{"In ⟦March⟧ 20 people left.", "2024-03-01..2024-03-31"},
		{"Nurses may march past 1998 guards who sat in the sun.", ""},
		{"May we ask Theresa May or write to June Orlo?", ""},
		{"Power failed in 2000 homes, and a crowd of 1998 people paid $2019 by 1999.5 votes.", ""},
		{"The Sunday Times comes every Sunday, as in the last week of his life.", ""},
		{"They built it in three days. There is no February 30.", ""},
	},
	"es": {
		{"Llovió ⟦ayer⟧ y lloverá ⟦pasado mañana⟧.", "2024-03-05 2024-03-08"},
		{"Abre ⟦mañana, jueves⟧.", "2024-03-07"},
		{"Abre ⟦la próxima semana⟧.", nextWeek},
		{"Cerró ⟦el año pasado⟧.", lastYear2023},
		{"Cerró ⟦el lunes⟧ y abrirá ⟦el viernes⟧.", "2024-03-04 2024-03-08"},
		{"Cerró ⟦la mañana del lunes⟧.", "2024-03-04"},
		{"Cerró en ⟦octubre pasado⟧.", lastOctober},
		{"Cerró ⟦hace tres días⟧.", "2024-03-03"},
		{"Cerró ⟦el 4 de marzo de 1998⟧.", "1998-03-04"},
		{"Cerró ⟦el día 2⟧.", "2024-03-02"},
		{"Abrirá del ⟦4 al 6 de abril⟧.", aprilRange},
		{"Creció en ⟦los años 80⟧.", "1980-01-01..1989-12-31"},
		{"Nació en ⟦1998⟧.", year1998},
		{"Julio Orlo y Ana Domingo miran el mar por la mañana con 2019 obreros.", ""},
	},
	"fr": {
		{"Il a plu ⟦avant-hier⟧ et ⟦hier soir⟧.", "2024-03-04 2024-03-05"},
		{"Il ouvre ⟦la semaine prochaine⟧.", nextWeek},
		{"Il a fermé ⟦l’an dernier⟧.", lastYear2023},
		{"Il a fermé ⟦lundi⟧ et rouvrira ⟦vendredi⟧.", "2024-03-04 2024-03-08"},
		{"Il a fermé en ⟦octobre dernier⟧.", lastOctober},
		{"Il a fermé ⟦il y a trois jours⟧.", "2024-03-03"},
		{"Il a fermé ⟦le 1er mars 1998⟧.", "1998-03-01"},
		{"Il ouvrira du ⟦4 au 6 avril⟧.", aprilRange},
		{"Il est né en ⟦1998⟧.", year1998},
		{"La sonde a été vue sur Mars par plus de 2019 ouvriers, dont sept à la mer.", ""},
	},
	"ro": {
		{"A plouat ⟦ieri⟧ și va ploua ⟦mâine⟧.", "2024-03-05 2024-03-07"},
		{"Se deschide ⟦săptămâna viitoare⟧.", nextWeek},
		{"S-a închis ⟦anul trecut⟧.", lastYear2023},
		{"S-a închis ⟦luni⟧ și se va deschide ⟦marţi⟧.", "2024-03-04 2024-03-12"},
		{"S-a închis în ⟦octombrie anul trecut⟧.", lastOctober},
		{"S-a închis ⟦acum trei zile⟧.", "2024-03-03"},
		{"S-a închis pe ⟦4 mai 1998⟧.", "1998-05-04"},
		{"Se va deschide între ⟦4 și 6 aprilie⟧.", aprilRange},
		{"S-a născut în ⟦1998⟧.", year1998},
		{"A stat trei luni și 20 de luni în mai multe orașe cu 2019 muncitori.", ""},
	},
	"cs": {
		{"Pršelo ⟦včera večer⟧ a bude pršet ⟦zítra⟧.", "2024-03-05 2024-03-07"},
		{"Otevře se ⟦příští týden⟧.", nextWeek},
		{"Most spadl ⟦loni⟧.", lastYear2023},
		{"Most spadl v ⟦pondělí⟧ a oprava začne v ⟦pátek⟧.", "2024-03-04 2024-03-08"},
		{"Most spadl v ⟦říjnu loňského roku⟧.", lastOctober},
		{"Most spadl ⟦loni v říjnu⟧.", lastOctober},
		{"Most spadl ⟦před třemi dny⟧.", "2024-03-03"},
		{"Most spadl ⟦4. března 1998⟧.", "1998-03-04"},
		{"Veletrh bude od ⟦4. do 6. dubna⟧.", aprilRange},
		{"Vznikl v ⟦roce 1998⟧.", year1998},
		{"Slunce září pro 2019 dělníků před lety.", ""},
	},
	"el": {
		{"Έβρεξε ⟦χθες το βράδυ⟧ και θα βρέξει ⟦ΑΥΡΙΟ⟧.", "2024-03-05 2024-03-07"},
		{"Ανοίγει ⟦την επόμενη εβδομάδα⟧.", nextWeek},
		{"Έκλεισε ⟦πέρυσι⟧.", lastYear2023},
		{"Έκλεισε ⟦τη Δευτέρα⟧ και θα ανοίξει ⟦την Παρασκευή⟧.", "2024-03-04 2024-03-08"},
		{"Έκλεισε ⟦τον περασμένο Οκτώβριο⟧.", lastOctober},
		{"Έκλεισε ⟦πριν από τρεις ημέρες⟧.", "2024-03-03"},
		{"Έκλεισε στις ⟦4 Μαρτίου του 1998⟧.", "1998-03-04"},
		{"Θα γίνει από ⟦4 έως 6 Απριλίου⟧.", aprilRange},
		{"Χτίστηκε ⟦το 1998⟧.", year1998},
		{"Για τρίτη φορά ήρθαν 2019 εργάτες.", ""},
	},
	"he": {
		{"ירד גשם ⟦אתמול בערב⟧ ⟦ומחר⟧ יהיה חם.", "2024-03-05 2024-03-07"},
		{"הגשר ייפתח ⟦בשבוע הבא⟧.", nextSundayWeek},
		{"הגשר נסגר ⟦בשנה שעברה⟧.", lastYear2023},
		{"הוא אמר ⟦ביום שני⟧ שהגשר ייפתח ⟦ביום שישי⟧.", "2024-03-04 2024-03-08"},
		{"הגשר נסגר ⟦באוקטובר האחרון⟧.", lastOctober},
		{"הגשר נסגר ⟦לפני שלושה ימים⟧ או ⟦לפני יומיים⟧.", "2024-03-03 2024-03-04"},
		{"הגשר נסגר ב-⟦4 במרץ 1998⟧.", "1998-03-04"},
		{"היריד יתקיים ב-⟦4 עד 6 באפריל⟧.", aprilRange},
		{"הגשר נבנה ⟦בשנת 1998⟧.", year1998},
		{"שני פועלים עבדו במרץ עם 2019 חיילים.", ""},
	},
	"ar": {
		{"هطل المطر ⟦مساء أمس⟧ وسيتوقف ⟦غداً⟧.", "2024-03-05 2024-03-07"},
		{"يفتح الجسر ⟦الأسبوع المقبل⟧.", nextSundayWeek},
		{"أغلق الجسر ⟦العام الماضي⟧.", lastYear2023},
		{"قال ⟦يوم الإثنين⟧ إن الجسر سيفتح ⟦الجمعة⟧.", "2024-03-04 2024-03-08"},
		{"أغلق الجسر في ⟦تشرين الأول/أكتوبر الماضي⟧.", lastOctober},
		{"أغلق الجسر ⟦قبل ثلاثة أيام⟧ أو ⟦قبل يومين⟧.", "2024-03-03 2024-03-04"},
		{"أغلق الجسر في ⟦٤ آذار ١٩٩٨⟧.", "1998-03-04"},
		{"أغلق الجسر في ⟦الرابع من مارس⟧.", "2024-03-04"},
		{"سيقام المعرض من ⟦4 إلى 6 أبريل⟧.", aprilRange},
		{"بني الجسر ⟦عام 1998⟧.", year1998},
		{"مارس 2019 عامل الرياضة في اليوم التالي قبل يومين من السباق.", ""},
	},
	"hi": {
		{"पुल ⟦कल रात⟧ गिरा था।", "2024-03-05"},
		{"पुल ⟦कल⟧ खुलेगा।", "2024-03-07"},
		{"पुल ⟦अगले हफ्ते⟧ खुलेगा।", nextWeek},
		{"पुल ⟦पिछले साल⟧ गिरा।", lastYear2023},
		{"उसने ⟦सोमवार⟧ को कहा कि पुल ⟦शुक्रवार⟧ को खुलेगा।", "2024-03-04 2024-03-08"},
		{"पुल ⟦पिछले साल अक्टूबर⟧ में गिरा।", lastOctober},
		{"पुल ⟦तीन दिन पहले⟧ गिरा।", "2024-03-03"},
		{"पुल ⟦४ मार्च १९९८⟧ को गिरा।", "1998-03-04"},
		{"मेला ⟦4 से 6 अप्रैल⟧ तक होगा।", aprilRange},
		{"पुल ⟦1998⟧ में बना।", year1998},
		{"चुनाव से तीन दिन पहले 2019 लोगों ने मार्च निकाला।", ""},
	},
	"zh": {
		{"大桥⟦昨天下午⟧关闭，⟦明天⟧开放。", "2024-03-05 2024-03-07"},
		{"大桥⟦下周⟧开放。", nextWeek},
		{"大桥⟦下周五⟧开放。", "2024-03-15"},
		{"大桥⟦本周一⟧关闭。", "2024-03-04"},
		{"大桥⟦去年⟧关闭。", lastYear2023},
		{"大桥已于⟦星期一⟧关闭，将于⟦星期五⟧开放。", "2024-03-04 2024-03-08"},
		{"大桥⟦去年十月⟧关闭。", lastOctober},
		{"大桥⟦去年夏天⟧关闭。", "2023-06-01..2023-08-31"},
		{"大桥⟦三天前⟧关闭。", "2024-03-03"},
		{"大桥于⟦一九九八年三月二十四日⟧建成。", "1998-03-24"},
		{"大桥⟦本月2日⟧关闭。", "2024-03-02"},
		{"展会将于⟦4月4日至6日⟧举行。", aprilRange},
		{"大桥建于⟦1998年⟧。", year1998},
		{"2019名工人用三个月挣了20日元，坐2号线回家。", ""},
	},
	"de": {
		{"Die Brücke fiel am ⟦4. März 1998⟧, sagte Jan.", "1998-03-04"},
	},
	"xx": {
		{"Zorp ⟦1998-03-04⟧ yesterday.", "1998-03-04"},
	},
}

var unbracket = strings.NewReplacer("⟦", "", "⟧", "")

func TestFindsExpressions(t *testing.T) {
	for language, cases := range expressions {
		for _, c := range cases {
			var want []string
			for i, days := range strings.Fields(c[1]) {
				text, _, _ := strings.Cut(strings.Split(c[0], "⟦")[i+1], "⟧")
				want = append(want, text+"="+days)
			}
			if got := describeAll(language, unbracket.Replace(c[0]), wednesday); got != strings.Join(want, "; ") {
				t.Errorf("%s: %s\n got %s\nwant %s", language, c[0], got, strings.Join(want, "; "))
			}
		}
	}
}

func TestWithoutReferenceOnlyAbsoluteExpressionsCount(t *testing.T) {
	got := describeAll("en", "Built on March 4, 1998, it fell yesterday, on May 3, or in October last year.", time.Time{})
	if want := "March 4, 1998=1998-03-04"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestReferenceIsReadInItsOwnZone(t *testing.T) {
	tokyo := time.Date(2024, 3, 6, 1, 30, 0, 0, time.FixedZone("", 9*3600))
	if got, want := describeAll("en", "today", tokyo), "today=2024-03-06"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLanguageFilesAreWellFormed(t *testing.T) {
	for _, code := range fullLanguages {
		section := lang.Get(code).Section
		if got := len(section("time.weekdays")); got != 7 {
			t.Errorf("%s has %d weekdays", code, got)
		}
		for name := range strings.SplitSeq(strings.Join(sections, "+"), "+") {
			for _, line := range section(name) {
				values, _, hasValues := strings.Cut(line, ":")
				for field := range strings.FieldsSeq(values) {
					if _, err := strconv.Atoi(field); hasValues && err != nil && !slices.Contains(unitNames[:], field) {
						t.Errorf("%s, %s: %q is neither a number nor a unit", code, name, field)
					}
				}
			}
		}
	}
}

func FuzzExpressions(f *testing.F) {
	languages := strings.Fields("ar cs de el en es fr he hi ro xx zh th ko")
	for i, language := range languages {
		for _, c := range expressions[language] {
			f.Add(unbracket.Replace(c[0]), uint8(i), uint16(19788))
		}
	}
	f.Fuzz(func(t *testing.T, sentence string, language uint8, day uint16) {
		finder, at := For(languages[int(language)%len(languages)]), 0
		checkRange := func(start, end int) {
			if start < at || end <= start || end > len(sentence) || utf8.ValidString(sentence) && !utf8.ValidString(sentence[start:end]) {
				t.Fatalf("bytes %d to %d, after %d", start, end, at)
			}
			at = end
		}
		for _, e := range finder.Append(nil, sentence, dayOf(1970, 1, 1+int(day))) {
			if checkRange(e.Start, e.End); e.To.Before(e.From) || !e.From.Equal(e.From.Truncate(24*time.Hour)) {
				t.Fatalf("%v to %v", e.From, e.To)
			}
		}
		at = 0
		for _, r := range finder.AppendTimeWords(nil, sentence) {
			checkRange(r[0], r[1])
		}
	})
}
