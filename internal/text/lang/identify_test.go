package lang_test

import (
	"strings"
	"testing"

	"msum.example/msum/internal/text/lang"
)

// One report in each language.
var reports = map[string]string{
	"af": "Die burgemeester het gesê dat die brug nie voor Maandag sal oopmaak nie, want die water is nog baie hoog.",
	"ar": "قال رئيس البلدية إن الجسر لن يفتح قبل يوم الاثنين لأن المياه في النهر مرتفعة.",
	"bg": "Кметът каза, че мостът няма да бъде отворен преди понеделник, защото водата е още висока.",
	"ca": "L'alcalde va dir que el pont no s'obrirà fins dilluns perquè l'aigua encara és molt alta.",
	"cs": "Starosta řekl, že most se neotevře před pondělím, protože voda je ještě vysoko.",
	"da": "Borgmesteren siger, at broen ikke åbner før mandag, efter at vandet blev meget højt.",
	"de": "Der Bürgermeister sagte, dass die Brücke nicht vor Montag öffnet, weil das Wasser noch hoch ist.",
	"el": "Ο δήμαρχος είπε ότι η γέφυρα δεν θα ανοίξει πριν από τη Δευτέρα.",
	"en": "The mayor said that the bridge will not open before Monday because the water is still high.",
	"eo": "La urbestro diris, ke la ponto ne malfermiĝos antaŭ lundo, ĉar la akvo ankoraŭ estas alta.",
	"es": "El alcalde dijo que el puente no abrirá antes del lunes porque el agua sigue muy alta.",
	"eu": "Alkateak esan du zubia ez dela astelehena baino lehen irekiko, ura oso goian dago eta.",
	"fa": "شهردار گفت که پل تا روز دوشنبه باز نخواهد شد زیرا آب هنوز بالا است.",
	"fi": "Pormestarin mukaan silta ei aukea ennen maanantaita, koska vesi on vielä korkealla.",
	"fr": "Le maire a dit que le pont ne rouvrira pas avant lundi, car l'eau est encore haute.",
	"he": "ראש העיר אמר שהגשר לא ייפתח לפני יום שני.",
	"hi": "महापौर ने कहा कि पुल सोमवार से पहले नहीं खुलेगा।",
	"hr": "Gradonačelnik je rekao da se most neće otvoriti prije ponedjeljka jer je voda još visoka.",
	"hu": "A polgármester szerint a híd nem nyílik meg hétfő előtt, mert a víz még magas.",
	"id": "Wali kota mengatakan bahwa jembatan itu tidak bisa dibuka sebelum Senin karena air masih tinggi.",
	"it": "Il sindaco ha detto che il ponte non riaprirà prima di lunedì perché l'acqua è ancora alta.",
	"ja": "市長は、水位がまだ高いため橋は月曜日まで開通しないと述べた。",
	"ka": "მერმა თქვა, რომ ხიდი ორშაბათამდე არ გაიხსნება.",
	"ko": "시장은 다리가 월요일 전에는 열리지 않을 것이라고 말했다.",
	"ms": "Datuk bandar berkata bahawa jambatan itu tidak boleh dibuka sebelum Isnin kerana air masih tinggi.",
	"nl": "De burgemeester zei dat de brug niet voor maandag opengaat, omdat het water nog hoog staat.",
	"no": "Ordføreren sier at brua ikke åpner før mandag, etter at vannet ble mye høyere.",
	"pl": "Burmistrz powiedział, że most nie zostanie otwarty przed poniedziałkiem, bo woda jest wciąż wysoka.",
	"pt": "O prefeito disse que a ponte não vai abrir antes de segunda-feira porque a água ainda está muito alta.",
	"ro": "Primarul a spus că podul nu se va deschide până luni, pentru că apa este încă mare.",
	"ru": "Мэр сказал, что мост не откроют до понедельника, так как вода всё ещё высокая.",
	"sk": "Starosta povedal, že most sa neotvorí pred pondelkom, pretože voda je ešte vysoko.",
	"sl": "Župan je dejal, da mostu ne bodo odprli pred ponedeljkom, ker je voda še vedno visoka.",
	"sr": "Градоначелник је рекао да мост неће бити отворен пре понедељка.",
	"sv": "Borgmästaren säger att bron inte öppnar före måndag eftersom vattnet fortfarande är högt.",
	"th": "นายกเทศมนตรีกล่าวว่าสะพานจะไม่เปิดก่อนวันจันทร์",
	"tr": "Belediye başkanı, su çok yüksek olduğu için köprünün pazartesiden önce açılmayacağını söyledi.",
	"uk": "Мер сказав, що міст не відкриють до понеділка, бо вода ще висока.",
	"vi": "Thị trưởng cho biết cây cầu sẽ không mở trước thứ Hai vì nước vẫn còn cao.",
	"zh": "市长说，由于水位仍然很高，大桥在星期一之前不会开放。",
	// These have no data file.
	"ta": "திங்கட்கிழமைக்கு முன் பாலம் திறக்கப்படாது என்று மேயர் கூறினார்.",
	"tl": "Sinabi ng alkalde na hindi bubuksan ang tulay bago ang Lunes dahil mataas pa ang tubig. Ang mga residente ay pinayuhan na manatili sa kanilang mga tahanan at maghintay ng tulong mula sa pamahalaan.",
}

func TestIdentify(t *testing.T) {
	for want, report := range reports {
		for _, text := range []string{report, strings.Repeat(report+"\n", 40)} {
			if got, _ := lang.Identify(text); got != want {
				t.Errorf("%d bytes of %s were taken for %s", len(text), want, got)
			}
		}
	}
}

func TestIdentifyAwkwardText(t *testing.T) {
	for _, c := range []struct {
		text, want string
		sure       bool
	}{
		{strings.ToUpper(reports["en"]), "en", true},
		{strings.ToUpper(reports["fr"]), "fr", true},
		{"said Abd al - Rahman bin Ali that the forces of Al - Dawla in area to will withdraw , it .", "en", true},
		{"José de la Peña and François Le Roux flew from São Paulo to Los Angeles with their team.", "en", true},
		{reports["es"] + strings.Repeat(" "+reports["en"], 12), "en", true},
		{"苹果公司发布了新的 iPhone 手机", "zh", true},
		{"Ekaitzak kalte handiak eragin ditu kostaldeko herrietan. Suhiltzaileek berrogei irteera egin zituzten gauean, eta hainbat errepide itxita daude oraindik. " +
			"Udaleko iturrien arabera, ez da zauriturik izan, baina portuko ontzi batzuk hondoratu egin dira. Eguraldiak hobera egingo du bihar arratsaldetik aurrera.", "eu", true},
		{"Gradonačelnik je rekao da se most neće otvoriti pre ponedeljka. Posle poplave, tokom noći, niko ne zna šta se desilo i gde su ljudi.", "sr", true},
		{"Storm shuts ports", "en", false},
		{"Two men die in blaze", "en", false},
		{"12:30", "en", false},
		{"", "en", false},
		{"ᏣᎳᎩ ᎦᏬᏂᎯᏍᏗ", "und", false},
	} {
		if got, sure := lang.Identify(c.text); got != c.want || sure != c.sure {
			t.Errorf("%.50q: got %s, %v; want %s, %v", c.text, got, sure, c.want, c.sure)
		}
	}
}

func TestCode(t *testing.T) {
	for name, want := range map[string]string{
		"EN": "en", "en-US": "en", "en_GB.UTF-8": "en", "eng": "en", " English ": "en", "English (UK)": "en",
		"fre": "fr", "fra": "fr", "Français": "fr", "zh-Hant": "zh", "iw": "he", "nb-NO": "no", "Serbo-Croatian": "sh",
		"swa": "sw", "Swahili": "", "": "", "und": "", "xx": "", "../en": "", "n/a": "",
	} {
		if got, ok := lang.Code(name); got != want || ok != (want != "") {
			t.Errorf("%q: got %q, %v; want %q", name, got, ok, want)
		}
	}
}

func BenchmarkIdentify(b *testing.B) {
	for _, code := range []string{"en", "fr", "ar", "el", "hi", "zh"} {
		article := strings.Repeat(reports[code]+"\n", 3000/len(reports[code]))
		b.Run(code, func(b *testing.B) {
			for b.Loop() {
				lang.Identify(article)
			}
		})
	}
}

func TestACitedNameInKana(t *testing.T) {
	for text, want := range map[string]string{
		"动画电影《となりのカモメ》周五在全国上映，首日票房超过两千万元，导演将于下周访问上海。":  "zh",
		"拉面店“らーめん つるかめ”宣布进入中国市场，招牌菜“とんこつスペシャル”售价四十八元。": "zh",
		"港の新型フェリー、来月就航": "ja",
	} {
		if got, _ := lang.Identify(text); got != want {
			t.Errorf("%s: %s", text, got)
		}
	}
}
