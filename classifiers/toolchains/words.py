"""Phrases that many tools share, in the languages that their translations come in."""


def _any_of(*phrases: str) -> str:
    return f"({'|'.join(phrases)})"


ERROR = _any_of(
    "error",
    "erreur",
    "errore",
    "erro",
    "Fehler",
    "hata",
    "ошибка",
    "Ошибка",
    "помилка",
    "błąd",
    "错误",
    "錯誤",
    "エラー",
    "오류",
)
WARNING = _any_of(
    "warning", "Warnung", "attention", "avertissement", "aviso", "advertencia", "uyarı", "UYARI", "предупреждение",
    "попередження", "警告", "경고",
)  # fmt: skip
CANNOT_FIND = "(Could not|Couldn't|Cannot|Can't|Unable to|Failed to|Did not) (find|locate) (the|an|any|a)?"
# An R package's configure script says this by itself, or through autoconf.
R_LIBRARY_NOT_FOUND = (
    "Configuration failed because was not found",
    r"Configuration failed (because|to find( the| one of| system)?)\s{subject} …(was not found|library|Try install)",
)
NO_SUCH_FILE = _any_of(
    "No such file or dir",
    "没有那个文件或目录",
    "沒有此一檔案或目錄",
    "そのようなファイルやディレクトリはありません",
    "그런 파일이나 디렉터리가 없습니다",
    "Нет такого файла",
    "Немає такого файла",
    "Datei oder Verzeichnis nicht gefunden",
    "Aucun fichier ou (dossier|répertoire)",
    "No existe el (fichero|archivo)",
    "Ficheiro ou (pasta|directoria) inexistente",
    "Arquivo ou diretório (inexistente|não encontrado)",
    "Böyle bir dosya ya da dizin yok",
    "File o directory non esistente",
    "Nie ma takiego pliku",
)
NO_SPACE = _any_of(
    "No space left on device",
    "Disk quota exceeded",
    "not enough space on the disk",
    "设备上没有空间",
    "裝置上已無多餘空間",
    "デバイスに空き領域がありません",
    "장치에 남은 공간이 없음",
    "не осталось свободного места",
    "kein Speicherplatz mehr verfügbar",
    "Aucun espace disponible sur le",
    "No queda espacio en el dispositivo",
    "(Sem|Não há) espaço (livre|disponível) no dispositivo",
    "Aygıt üzerinde boş yer yok",
    "Spazio esaurito sul device",
)
KILLED = _any_of(
    "Killed", "已杀死", "強制結束", "強制終了", "죽었음", "Убито", "Getötet", "Processus arrêté", "Morto",
    "Süreç durduruldu", "Ucciso",
)  # fmt: skip
COMMAND_NOT_FOUND = _any_of(
    "command not found",
    "未找到命令",
    "指令找不到",
    "命令找不到",
    "コマンドが見つかりません",
    "명령어?[를을] 찾을 수 없",
    "команда не найдена",
    "(Kommando|Befehl) nicht gefunden",
    "commande introuvable",
    "orden no encontrada",
    "no se encontró la orden",
    "comando não encontrado",
    "komut (yok|bulunamadı)",
    "comando non trovato",
)
NETWORK_FAULT = _any_of(
    "Could(n.t| not) resolve (host|proxy)",
    "Temporary failure in name resolution",
    "Failed to connect to",
    "Connection (timed out|refused|reset)",
    "Network is unreachable",
    "certificate.verify.failed",
    "SSL (certificate problem|connect error)",
    "UnknownHostException",
    "HTTP (Error|response code said error)",
    "returned (error: )?[45]0[0-9]",
)
