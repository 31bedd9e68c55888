public class Letters {
	static boolean isVowel(char ch){
		return ch=='a'||ch=='e'||ch=='i'||ch=='o'||ch=='u';
	}

	static int alphabetPosition(char ch){
		return Character.toLowerCase(ch)-'a';
	}

	static char nextLetter(char ch){
		if(ch=='z') return 'a';
		return (char)(ch+1);
	}
}
